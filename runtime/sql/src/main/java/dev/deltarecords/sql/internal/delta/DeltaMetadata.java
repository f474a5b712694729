package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.port.ReadException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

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
  // Keys of a field's metadata.
  static final String PHYSICAL_NAME = "delta.columnMapping.physicalName";
  static final String COLUMN_ID = "delta.columnMapping.id";
  static final String GENERATION = "delta.generationExpression";
  static final String COLLATIONS = "__COLLATIONS";

  /**
   * Returns the keys of a field's metadata that Delta ignores, since the protocol lacks their
   * feature. Some old tables have them.
   */
  public Set<String> dormantKeys() {
    Set<String> keys = new HashSet<>();
    if (!features.contains(Features.GENERATED_COLUMNS)) {
      keys.add(GENERATION);
    }
    if (!features.contains(Features.IDENTITY_COLUMNS)) {
      keys.addAll(DeltaFields.IDENTITY);
    }
    return keys;
  }

  /** Whether a table with these features can have clustering keys, which are costly to read. */
  public static boolean mayBeClustered(Collection<String> features) {
    return features.contains(Features.CLUSTERING);
  }

  /**
   * Interprets the metadata.
   *
   * @throws ReadException if it is malformed, or holds an encoding that this release cannot read
   */
  public ObservedTable toTable(TableName name) {
    try {
      ObservedTable.Builder table =
          ObservedTable.builder(name)
              .comment(description)
              .partitionedBy(partitionColumns)
              .location(location);
      features.forEach(table::feature);
      Map<String, String> properties = new HashMap<>();
      configuration.forEach(
          (key, value) -> {
            if (key.toLowerCase(Locale.ROOT).startsWith(TableProperties.CHECK_PREFIX)) {
              table.check(key.substring(TableProperties.CHECK_PREFIX.length()), value);
            } else {
              properties.put(key, value);
            }
          });
      boolean mapped =
          !configuration
              .getOrDefault(TableProperties.COLUMN_MAPPING_MODE, "none")
              .equalsIgnoreCase("none");
      DeltaFields fields = new DeltaFields(schemaJson, dormantKeys(), mapped, table::unmodelled);
      table.clusteredBy(clustering.stream().map(fields::logicalPath).toList());
      PropertyEncoding.decode(name, fields.columns(), properties, table);
      ObservedTable read = table.build();
      List<String> dormant =
          Features.usedBy(read).stream().filter(feature -> !read.hasFeature(feature)).toList();
      dormant.forEach(
          feature ->
              table.unmodelled(
                  new Unmodelled(Unmodelled.Kind.DORMANT_FEATURE, List.of(feature), "")));
      return dormant.isEmpty() ? read : table.build();
    } catch (IllegalArgumentException e) {
      throw new ReadException(name + " cannot be managed by this release. " + e.getMessage());
    }
  }
}
