package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.port.ReadException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The answer to {@code DESCRIBE TABLE EXTENDED ... AS JSON}: all of a table but its tags and keys.
 */
final class Description {
  /** What Spark shows for a property whose key or value has a word such as "url" or "token". */
  private static final String REDACTED = "*********(redacted)";

  private static final String WRITER_VERSION = DeltaProperty.WRITER_VERSION;
  private static final String CLUSTERING = "clusteringColumns";
  private static final String AUTO = "clusterByAuto";

  /** Shown among the properties, though a table does not store them as such. */
  private static final Set<String> DERIVED =
      Set.of(DeltaProperty.READER_VERSION, WRITER_VERSION, CLUSTERING, AUTO);

  private static final Pattern KEY = Pattern.compile(",(?:PRIMARY|FOREIGN) KEY \\(`");

  private static final Pattern KEY_DEFINITION =
      Pattern.compile("\\(([^ (]+),(?:PRIMARY|FOREIGN) KEY (.*?)\\)(?=, \\(|]$)");

  private final TableName name;
  private final Json document;
  private final Map<String, String> properties;
  private final TableKind kind;

  private Description(
      TableName name, Json document, Map<String, String> properties, TableKind kind) {
    this.name = name;
    this.document = document;
    this.properties = properties;
    this.kind = kind;
  }

  /** Parses the document, and refuses anything but a Delta table. */
  static Description parse(TableName name, String json) {
    Json document = Json.parse(json, "Its description");
    TableKind kind = kind(name, document.get("type").text());
    String provider = document.get("provider").text();
    if (!provider.equalsIgnoreCase("delta")) {
      throw new ReadException(
          name
              + " is a table in the format "
              + provider
              + ". Only Delta tables can be managed: convert it, or use another name.");
    }
    String described = document.get("table_name").text();
    if (!described.toLowerCase(Locale.ROOT).equals(name.table())) {
      throw new IllegalArgumentException("Databricks described " + described + " instead.");
    }

    return new Description(
        name, document, document.get("table_properties").required().textMap(), kind);
  }

  /** Parses the document of a path, which need not have a name or a type. */
  static Description parseByPath(TableName name, String json) {
    Json document = Json.parse(json, "Its description");
    return new Description(
        name, document, document.get("table_properties").required().textMap(), TableKind.TABLE);
  }

  /** Interprets a relation's type, which {@code information_schema} spells the same way. */
  static TableKind kind(TableName name, String type) {
    return switch (type) {
      case "MANAGED", "EXTERNAL", "MANAGED_SHALLOW_CLONE", "EXTERNAL_SHALLOW_CLONE" ->
          TableKind.TABLE;
      case "STREAMING_TABLE" -> TableKind.STREAMING_TABLE;
      default ->
          throw new ReadException(
              name
                  + " is of type "
                  + type
                  + ", not a managed, external or streaming Delta table. Only those can be managed, so use another name.");
    };
  }

  boolean hasRedactedProperties() {
    return properties.containsValue(REDACTED);
  }

  /** Returns this description with its redacted values taken from {@code DESCRIBE DETAIL}. */
  Description revealing(String detailProperties) {
    Map<String, String> values =
        Json.parse(detailProperties, "The answer to DESCRIBE DETAIL").textMap();
    Map<String, String> revealed = new HashMap<>(properties);
    revealed.replaceAll(
        (key, value) -> value.equals(REDACTED) ? values.getOrDefault(key, value) : value);
    return new Description(name, document, revealed, kind);
  }

  /**
   * Whether the protocol allows generated or identity columns, which the document does not mark.
   */
  boolean mayHaveComputedColumns() {
    return kind == TableKind.TABLE
        && !Collections.disjoint(
            features(), Set.of(Features.GENERATED_COLUMNS, Features.IDENTITY_COLUMNS));
  }

  /** Counts the keys that the document mentions. Older runtimes mention none. */
  long keyCount() {
    Json constraints = document.get("table_constraints");
    return constraints.isText() ? KEY.matcher(constraints.text()).results().count() : 0;
  }

  /** Finds words such as {@code TIMESERIES} in the keys' definitions. No other read shows them. */
  private List<Unmodelled> keyOptions() {
    Json constraints = document.get("table_constraints");
    String unquoted = constraints.isText() ? constraints.text().replaceAll("`[^`]*`", "``") : "";
    List<Unmodelled> found = new ArrayList<>();
    for (Matcher key = KEY_DEFINITION.matcher(unquoted); key.find(); ) {
      String options =
          key.group(2)
              .replaceAll("\\b(REFERENCES|NOT ENFORCED|(NO)?RELY)\\b|[^A-Z]", " ")
              .strip()
              .replaceAll(" +", " ");
      if (!options.isEmpty()) {
        found.add(new Unmodelled(Unmodelled.Kind.KEY, List.of(key.group(1)), "it is " + options));
      }
    }
    return found;
  }

  List<Column> columns() {
    List<Column> columns =
        new DescribedColumns(found -> {}).read(List.of(), document.get("columns"));
    if (columns.isEmpty() && kind == TableKind.TABLE) {
      throw document.get("columns").invalid("is empty");
    }
    return columns;
  }

  /** Starts the table, with these columns in place of the document's. */
  ObservedTable.Builder toBuilder(List<Column> columns) {
    ObservedTable.Builder table =
        ObservedTable.builder(name)
            .kind(kind)
            .columns(columns)
            .comment(document.get("comment").textOr(""))
            .partitionedBy(document.get("partition_columns").texts())
            .clusteredBy(clustering());
    if (document.get("type").textOr("").startsWith("EXTERNAL")) {
      table.location(document.get("location").text());
    }
    if (Boolean.parseBoolean(properties.get(AUTO))) {
      table.clusterByAuto();
    }
    features().forEach(table::feature);
    List<Column> unused =
        new DescribedColumns(table::unmodelled).read(List.of(), document.get("columns"));
    keyOptions().forEach(table::unmodelled);
    policies().addTo(table, name, columns);
    properties.forEach(
        (key, value) -> {
          if (key.toLowerCase(Locale.ROOT).startsWith(TableProperties.CHECK_PREFIX)) {
            if (value.equals(REDACTED)) {
              throw new IllegalArgumentException(
                  "Databricks redacts the expression of " + key + ".");
            }
            table.check(key.substring(TableProperties.CHECK_PREFIX.length()), value);
          } else if (!DERIVED.contains(key) && Features.namedBy(key).isEmpty()) {
            table.property(key, value);
          }
        });
    return table;
  }

  /** Runtimes before 17.3 show none. */
  private Policies policies() {
    Json filter = document.get("row_filter");
    return new Policies(
        document.get("column_masks").items().stream()
            .map(
                mask ->
                    new Policies.Mask(
                        mask.get("column_name").text(), policy(mask, "using_column_names")))
            .toList(),
        filter.isPresent() ? List.of(policy(filter, "column_names")) : List.of());
  }

  private static Optional<AccessPolicy> policy(Json policy, String columns) {
    try {
      Json function = policy.get("function_name");
      return Optional.of(
          new AccessPolicy(
              Stream.of("catalog_name", "schema_name", "function_name")
                  .map(part -> function.get(part).text())
                  .collect(joining(".")),
              policy.get(columns).texts()));
    } catch (IllegalArgumentException otherShape) {
      return Optional.empty();
    }
  }

  private List<String> clustering() {
    Json listed = document.get("clustering_columns");
    if (listed.isPresent()) {
      return listed.texts().stream().map(Description::unquoted).toList();
    }
    return Json.parse(properties.getOrDefault(CLUSTERING, "[]"), "Its property " + CLUSTERING)
        .items()
        .stream()
        .map(path -> String.join(".", path.texts()))
        .toList();
  }

  private static String unquoted(String path) {
    return path.contains("`")
        ? SqlToken.split(path).stream().map(SqlToken::text).collect(joining())
        : path;
  }

  private Set<String> features() {
    Set<String> features = new HashSet<>();
    properties.keySet().forEach(key -> Features.namedBy(key).ifPresent(features::add));
    String version = properties.getOrDefault(WRITER_VERSION, "");
    if (version.matches("[1-6]")) {
      features.addAll(Features.impliedBy(Integer.parseInt(version)));
    } else if (!version.equals("7") && kind == TableKind.TABLE) {
      throw new IllegalArgumentException("Its description gives no known " + WRITER_VERSION + ".");
    }
    return features;
  }
}
