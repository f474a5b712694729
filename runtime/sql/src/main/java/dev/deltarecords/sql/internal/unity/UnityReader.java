package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.groupingBy;

import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.sql.internal.text.Quoting;
import dev.deltarecords.sql.internal.unity.Definitions.Definition;
import dev.deltarecords.sql.internal.unity.InformationSchema.View;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Reads tables from Unity Catalog: seven queries per schema and one DESCRIBE per table, in two
 * waves. Since no transaction spans them, a table whose answers disagree is read again.
 */
final class UnityReader implements CatalogStateReader {
  private static final int ATTEMPTS = 3;
  private static final Set<String> INHERITED_FROM =
      Set.of("SCHEMA", "DATABASE", "CATALOG", "CATALOG$", "METASTORE");

  private final Queries queries;
  private final Definitions definitions;
  private final Set<TableName> round;
  private final InformationSchema shared;

  UnityReader(UnitySession session) {
    this(new Queries(session), Set.of());
  }

  private UnityReader(Queries queries, Set<TableName> round) {
    this.queries = queries;
    this.definitions = new Definitions(queries);
    this.round = Set.copyOf(round);
    this.shared = new InformationSchema(queries, round);
  }

  @Override
  public CatalogStateReader batch(Set<TableName> names) {
    return new UnityReader(queries, names);
  }

  @Override
  public CatalogState fetchState(TableName name) {
    return reading(name, attempt -> state(name, views(name, attempt)));
  }

  @Override
  public Optional<ObservedTable> fetchUnregistered(TableName name, String location) {
    return reading(
        location,
        attempt ->
            definitions
                .readAt(name, location)
                .map(found -> found.toTable().toBuilder().location(location).build()));
  }

  @Override
  public List<InboundKey> inboundKeys(ObservedTable table) {
    TableName name = table.name();
    return table
        .primaryKey()
        .map(
            key ->
                reading(
                    "the keys that reference " + name,
                    attempt -> new Keys(views(name, attempt)).inbound(name.schemaName(), key)))
        .orElse(List.of());
  }

  /**
   * The view {@code table_privileges} would show a holder of {@code MANAGE} only its own grants.
   */
  @Override
  public List<Grant> grants(ObservedTable table) {
    return reading(
        "the grants on " + table.name(),
        attempt -> {
          ObservedTable.Builder granted = ObservedTable.builder(table.name());
          queries.run("SHOW GRANTS ON TABLE " + Quoting.table(table.name())).stream()
              .filter(UnityReader::isDirectGrant)
              .forEach(
                  row -> granted.grant(Grant.of(row.text("principal"), row.text("actiontype"))));
          return granted.build().grants();
        });
  }

  private static boolean isDirectGrant(Row row) {
    String privilege = row.text("actiontype");
    // It may end up in a REVOKE, where it cannot be quoted.
    if (!privilege.matches("[A-Za-z]+([ _][A-Za-z]+)*")) {
      throw new IllegalArgumentException("Databricks named the privilege \"" + privilege + "\".");
    }
    return !INHERITED_FROM.contains(row.text("objecttype").toUpperCase(Locale.ROOT))
        && !privilege.equalsIgnoreCase("OWN");
  }

  /**
   * A description that shows one policy shows all. One that shows none may be of an older runtime.
   */
  @Override
  public ObservedTable withPolicies(ObservedTable table) {
    if (!Policies.areAbsent(table)) {
      return table;
    }
    TableName name = table.name();
    return reading(
        "the masks and the row filter of " + name,
        attempt -> {
          InformationSchema views = views(name, attempt);
          ObservedTable.Builder whole = table.toBuilder();
          Policies.listed(
                  name,
                  views.rows(name.schemaName(), View.COLUMN_MASKS, name.table()),
                  views.rows(name.schemaName(), View.ROW_FILTERS, name.table()))
              .addTo(whole, name, table.columns());
          return whole.build();
        });
  }

  @Override
  public List<TableName> listTables(SchemaName schema) {
    return reading(
        schema,
        attempt -> {
          InformationSchema views = new InformationSchema(queries, Set.of());
          views.requireSchema(schema);
          return views.rows(schema, View.TABLES).values().stream()
              .flatMap(List::stream)
              .filter(row -> !row.text("table_type").endsWith("VIEW"))
              // Databricks keeps these for its materialized views and streaming tables.
              .filter(row -> !row.text("table_name").startsWith("__materialization_"))
              .map(row -> schema.table(row.text("table_name")))
              .sorted()
              .toList();
        });
  }

  @Override
  public Map<String, Runnable> trials(SchemaName schema) {
    Map<String, Runnable> trials = new LinkedHashMap<>();
    for (View view : EnumSet.range(View.TABLE_TAGS, View.ROW_FILTERS)) {
      trials.put(
          "Query "
              + schema.catalog()
              + ".information_schema."
              + view.name().toLowerCase(Locale.ROOT),
          () ->
              reading(
                  schema, attempt -> new InformationSchema(queries, Set.of()).rows(schema, view)));
    }
    trials.put(
        "Query system.information_schema, which changing a primary key needs",
        () ->
            reading(
                schema, attempt -> new InformationSchema(queries, Set.of()).keysTo(schema, "")));
    return trials;
  }

  @Override
  public boolean supportsParallelReads() {
    return queries.session().allowsThreads();
  }

  boolean hasSchema(SchemaName schema) {
    return reading(schema, attempt -> new InformationSchema(queries, Set.of()).hasSchema(schema));
  }

  /** Reads a table afresh, without its tags and keys. */
  Optional<ObservedTable> definition(TableName name) {
    return reading(name, attempt -> definitions.read(name).map(Definition::toTable));
  }

  private InformationSchema views(TableName name, int attempt) {
    return attempt == 1 && round.contains(name)
        ? shared
        : new InformationSchema(queries, Set.of(name));
  }

  private CatalogState state(TableName name, InformationSchema views) {
    SchemaName schema = name.schemaName();
    views.requireSchema(schema);
    List<Row> listed = views.rows(schema, View.TABLES, name.table());
    for (Row row : listed) {
      TableKind unused = Description.kind(name, row.text("table_type"));
      views.prefetch(
          schema,
          View.TABLE_TAGS,
          View.COLUMN_TAGS,
          View.TABLE_CONSTRAINTS,
          View.KEY_COLUMN_USAGE,
          View.REFERENTIAL_CONSTRAINTS);
    }
    // The views silently leave out what the caller may not see, so only DESCRIBE can say "absent".
    Optional<Definition> definition = definitions.read(name);
    if (definition.isPresent() == listed.isEmpty()) {
      throw new Disagreement("Only one of DESCRIBE and information_schema has the table.");
    }
    return definition.isEmpty()
        ? new TableAbsent()
        : new TablePresent(assemble(name, definition.get(), views));
  }

  private static ObservedTable assemble(
      TableName name, Definition definition, InformationSchema views) {
    Map<String, List<Row>> columnTags =
        views.rows(name.schemaName(), View.COLUMN_TAGS, name.table()).stream()
            .collect(groupingBy(row -> row.text("column_name").toLowerCase(Locale.ROOT)));
    ObservedTable.Builder builder =
        definition.description().toBuilder(
            definition.columns().stream()
                .map(
                    column ->
                        column.withTags(
                            tags(
                                columnTags.getOrDefault(
                                    column.name().toLowerCase(Locale.ROOT), List.of()))))
                .toList());
    tags(views.rows(name.schemaName(), View.TABLE_TAGS, name.table())).forEach(builder::tag);
    new Keys(views).addTo(builder, name);
    ObservedTable table = builder.build();
    if (definition.description().keyCount()
        > table.foreignKeys().size() + table.primaryKey().stream().count()) {
      throw new Disagreement("DESCRIBE shows a key that information_schema does not.");
    }
    return table;
  }

  private static Map<String, String> tags(List<Row> rows) {
    Map<String, String> tags = new HashMap<>();
    rows.forEach(row -> tags.put(row.text("tag_name"), row.textOrEmpty("tag_value")));
    return tags;
  }

  private static <T> T reading(Object what, IntFunction<T> read) {
    for (int attempt = 1; ; attempt++) {
      try {
        return read.apply(attempt);
      } catch (SessionException e) {
        throw new ReadException(Errors.explain(e), e.origin());
      } catch (IllegalArgumentException e) {
        throw new ReadException(
            "This release cannot make sense of " + what + ". " + e.getMessage());
      } catch (Disagreement e) {
        if (attempt == ATTEMPTS) {
          throw new ReadException(
              "Unity Catalog gives a partial picture of "
                  + what
                  + ". "
                  + e.getMessage()
                  + " Check that you may see the table and those its keys lead to, then run REPAIR TABLE ... SYNC METADATA.");
        }
        Queries.pause(attempt);
      }
    }
  }
}
