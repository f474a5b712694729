package dev.deltarecords.local.internal;

import dev.deltarecords.domain.internal.delta.DeltaProperty;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.sql.internal.delta.DeltaEdits;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A copy of a table's Delta metadata, being edited. What no edit touches stays exactly as it is.
 */
final class MetadataEdit implements DeltaEdits {
  private final SchemaEdit schema;
  private final Map<String, String> configuration;
  private final Set<String> features;
  private String description;
  private List<String> partitionColumns;
  private List<List<String>> clustering;

  private final long version;

  /** Takes the version that the result will be committed as. */
  MetadataEdit(Optional<DeltaMetadata> base, long version) {
    this.version = version;
    DeltaMetadata start =
        base.orElse(
            new DeltaMetadata(SchemaEdit.EMPTY, "", List.of(), Map.of(), List.of(), List.of(), ""));
    this.configuration = new HashMap<>(start.configuration());
    this.features = new HashSet<>(start.features());
    this.description = start.description();
    this.partitionColumns = start.partitionColumns();
    this.clustering = start.clustering();
    this.schema = new SchemaEdit(start.schemaJson());
    // As Spark does. Otherwise Delta would add the feature, and inserts that pass today would fail.
    schema.removeEverywhere(start.dormantKeys());
  }

  /** Returns metadata in which only the last values of identity columns differ. */
  static DeltaMetadata withMarks(DeltaMetadata old, Map<String, Long> marks) {
    SchemaEdit schema = new SchemaEdit(old.schemaJson());
    marks.forEach(
        (column, mark) ->
            schema.annotate(
                ColumnPath.of(column), Map.of(FileLayout.IDENTITY_MARK, mark), Set.of()));
    return new DeltaMetadata(
        schema.toJson(),
        old.description(),
        old.partitionColumns(),
        old.configuration(),
        old.clustering(),
        old.features(),
        "");
  }

  DeltaMetadata result() {
    schema
        .maxColumnId()
        .ifPresent(id -> configuration.put(DeltaProperty.MAX_COLUMN_ID, Long.toString(id)));
    return new DeltaMetadata(
        schema.toJson(), description, partitionColumns, configuration, clustering, features, "");
  }

  @Override
  public void configure(Map<String, String> set, Set<String> removed) {
    Stream.concat(removed.stream(), set.keySet().stream()).forEach(this::remove);
    configuration.putAll(set);
    if (!configuration
        .getOrDefault(TableProperties.COLUMN_MAPPING_MODE, "none")
        .equalsIgnoreCase("none")) {
      schema.startMapping(
          Long.parseLong(configuration.getOrDefault(DeltaProperty.MAX_COLUMN_ID, "0")));
    }
    if (Boolean.parseBoolean(set.get(DeltaProperty.ROW_TRACKING))) {
      configuration.put(
          "delta.rowTracking.materializedRowIdColumnName", "_row-id-col-" + UUID.randomUUID());
      configuration.put(
          "delta.rowTracking.materializedRowCommitVersionColumnName",
          "_row-commit-version-col-" + UUID.randomUUID());
    }
  }

  /** A CHECK may be stored under its name in any case. */
  private void remove(String key) {
    if (key.startsWith(TableProperties.CHECK_PREFIX)) {
      configuration.keySet().removeIf(key::equalsIgnoreCase);
    } else {
      configuration.remove(key);
    }
  }

  @Override
  public void enableFeature(String feature) {
    features.add(feature);
  }

  @Override
  public void describe(String text) {
    description = text;
  }

  @Override
  public void addField(ColumnPath path, DataType type) {
    schema.add(path, type);
  }

  @Override
  public void moveColumn(String column, String after) {
    schema.move(column, after);
  }

  @Override
  public void renameField(ColumnPath path, String name) {
    schema.rename(path, name);
  }

  @Override
  public void dropField(ColumnPath path) {
    schema.drop(path);
  }

  @Override
  public void widen(ColumnPath path, DataType type) {
    // Readers of the preview need to know when the change was made.
    schema.widen(
        path,
        type,
        features.contains("typeWidening-preview")
            ? OptionalLong.of(version)
            : OptionalLong.empty());
  }

  @Override
  public void setNullable(ColumnPath path, boolean nullable) {
    schema.setNullable(path, nullable);
  }

  @Override
  public void annotate(ColumnPath path, Map<String, Object> set, Set<String> removed) {
    schema.annotate(path, set, removed);
  }

  @Override
  public void partitionBy(List<String> columns) {
    partitionColumns = columns;
  }

  @Override
  public void clusterBy(List<ColumnPath> keys) {
    clustering = keys.stream().map(schema::physicalPath).toList();
  }
}
