package dev.deltarecords.sql.internal;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.port.ReadException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A table's state as its Delta log has it, which Kernel and Spark both hand over.
 *
 * @param schemaJson the log's {@code schemaString}
 * @param description empty for none
 * @param clustering each key's path, by physical names, as the log stores it
 * @param features every feature that the protocol supports, the implicit ones too
 * @param location empty unless the table is external
 */
public record DeltaMetadata(
    String schemaJson,
    String description,
    List<String> partitionColumns,
    Map<String, String> configuration,
    List<List<String>> clustering,
    Collection<String> features,
    String location) {
  public static final String COMMENT = "comment";
  public static final String DEFAULT = "CURRENT_DEFAULT";
  public static final String GENERATION = "delta.generationExpression";
  public static final String IDENTITY_START = "delta.identity.start";
  public static final String IDENTITY_STEP = "delta.identity.step";
  public static final String IDENTITY_BY_DEFAULT = "delta.identity.allowExplicitInsert";
  public static final String PHYSICAL_NAME = "delta.columnMapping.physicalName";

  /**
   * Interprets the metadata.
   *
   * @throws ReadException if it holds a type, collation or encoding that this release cannot read
   */
  public ObservedTable toTable(TableName name) {
    try {
      Json schema = Json.parse(schemaJson, "Its schema");
      ObservedTable.Builder table =
          ObservedTable.builder(name)
              .comment(description)
              .partitionedBy(partitionColumns)
              .location(location);
      features.forEach(table::feature);
      table.clusteredBy(clustering.stream().map(path -> logicalPath(schema, path)).toList());
      Map<String, String> properties = new HashMap<>();
      configuration.forEach(
          (key, value) -> {
            if (Names.lower(key).startsWith(TableProperties.CHECK_PREFIX)) {
              table.check(key.substring(TableProperties.CHECK_PREFIX.length()), value);
            } else {
              properties.put(key, value);
            }
          });
      PropertyEncoding.decode(name, columns(schema), properties, table);
      return table.build();
    } catch (IllegalArgumentException e) {
      throw new ReadException(name + " cannot be managed by this release. " + e.getMessage());
    }
  }

  private static List<Column> columns(Json struct) {
    return struct.get("fields").required().items().stream().map(DeltaMetadata::column).toList();
  }

  private static Column column(Json field) {
    String name = field.get("name").text();
    Map<String, Json> metadata = field.get("metadata").fields();
    Json collations = metadata.get("__COLLATIONS");
    if (collations != null
        && !collations.textMap().values().stream()
            .allMatch(collation -> Names.lower(collation).endsWith("utf8_binary"))) {
      throw new IllegalArgumentException(
          "Column \"" + name + "\" has a collation other than UTF8_BINARY.");
    }
    Function<String, String> text =
        key -> Optional.ofNullable(metadata.get(key)).map(value -> value.textOr("")).orElse("");
    Column column =
        Column.of(name, type(name, field.get("type")))
            .withNullable(field.get("nullable").flagOr(true))
            .withComment(text.apply(COMMENT))
            .withDefaultValue(text.apply(DEFAULT))
            .withGeneratedAs(text.apply(GENERATION));
    if (!metadata.containsKey(IDENTITY_START)) {
      return column;
    }
    Json identity = field.get("metadata");
    return column.withIdentity(
        new Identity(
            !identity.get(IDENTITY_BY_DEFAULT).flagOr(false),
            identity.get(IDENTITY_START).number(),
            identity.get(IDENTITY_STEP).number()));
  }

  private static DataType type(String column, Json type) {
    if (type.isText()) {
      try {
        return DataType.parseObserved(type.text());
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("Column \"" + column + "\": " + e.getMessage(), e);
      }
    }
    return switch (type.get("type").text()) {
      case "struct" -> new StructType(columns(type).stream().map(Column::toField).toList());
      case "array" -> new ArrayType(type(column, type.get("elementType")));
      case "map" ->
          new MapType(type(column, type.get("keyType")), type(column, type.get("valueType")));
      default ->
          throw new IllegalArgumentException(
              "Column \""
                  + column
                  + "\" has the unsupported type "
                  + type.get("type").text()
                  + ".");
    };
  }

  private static String logicalPath(Json schema, List<String> physicalPath) {
    List<String> logical = new ArrayList<>();
    Json struct = schema;
    for (String part : physicalPath) {
      Json field =
          struct.get("fields").items().stream()
              .filter(
                  candidate ->
                      Names.same(
                          candidate
                              .get("metadata")
                              .get(PHYSICAL_NAME)
                              .textOr(candidate.get("name").text()),
                          part))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "It is clustered by " + physicalPath + ", which is not in its schema."));
      logical.add(field.get("name").text());
      struct = field.get("type");
    }
    return String.join(".", logical);
  }
}
