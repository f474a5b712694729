package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.port.ReadException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
  public static final String PHYSICAL_NAME = "delta.columnMapping.physicalName";

  /** Whether a table with these features can have clustering keys, which are costly to read. */
  public static boolean mayBeClustered(Collection<String> features) {
    return features.contains(Features.CLUSTERING);
  }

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
            if (key.toLowerCase(Locale.ROOT).startsWith(TableProperties.CHECK_PREFIX)) {
              table.check(key.substring(TableProperties.CHECK_PREFIX.length()), value);
            } else {
              properties.put(key, value);
            }
          });
      PropertyEncoding.decode(name, DeltaFields.columns(schema), properties, table);
      return table.build();
    } catch (IllegalArgumentException e) {
      throw new ReadException(name + " cannot be managed by this release. " + e.getMessage());
    }
  }

  private static String logicalPath(Json schema, List<String> physicalPath) {
    List<String> logical = new ArrayList<>();
    Json struct = schema;
    for (String part : physicalPath) {
      Json field =
          struct.get("fields").items().stream()
              .filter(
                  candidate ->
                      candidate
                          .get("metadata")
                          .get(PHYSICAL_NAME)
                          .textOr(candidate.get("name").text())
                          .equalsIgnoreCase(part))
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
