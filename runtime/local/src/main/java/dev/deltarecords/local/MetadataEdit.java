package dev.deltarecords.local;

import dev.deltarecords.domain.internal.Features;
import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropCheck;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.plan.SetColumnComments;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetTableComment;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.sql.internal.DeltaMetadata;
import dev.deltarecords.sql.internal.PropertyEncoding;
import dev.deltarecords.sql.internal.StatisticsColumns;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Applies actions to a copy of a table's Delta metadata. */
final class MetadataEdit implements Action.Visitor<MetadataEdit> {
  private static final String MAX_COLUMN_ID = "delta.columnMapping.maxColumnId";

  private final SchemaEdit schema;
  private final Map<String, String> configuration;
  private final Set<String> features;
  private String description;
  private List<String> partitionColumns;
  private List<List<String>> clustering;

  MetadataEdit(Optional<DeltaMetadata> base) {
    DeltaMetadata start =
        base.orElse(
            new DeltaMetadata(SchemaEdit.EMPTY, "", List.of(), Map.of(), List.of(), List.of(), ""));
    this.configuration = new HashMap<>(start.configuration());
    this.features = new HashSet<>(start.features());
    this.description = start.description();
    this.partitionColumns = start.partitionColumns();
    this.clustering = start.clustering();
    this.schema = new SchemaEdit(start.schemaJson());
    mapIfDeclared();
  }

  DeltaMetadata result() {
    schema.maxColumnId().ifPresent(id -> configuration.put(MAX_COLUMN_ID, Long.toString(id)));
    return new DeltaMetadata(
        schema.toJson(), description, partitionColumns, configuration, clustering, features, "");
  }

  private void mapIfDeclared() {
    if (!Names.same(
        configuration.getOrDefault(TableProperties.COLUMN_MAPPING_MODE, "none"), "none")) {
      schema.startMapping(Long.parseLong(configuration.getOrDefault(MAX_COLUMN_ID, "0")));
    }
  }

  @Override
  public MetadataEdit createTable(CreateTable action) {
    DesiredTable table = action.table();
    description = table.comment();
    partitionColumns = table.partitionedBy();
    features.addAll(Features.neededBy(table));
    setProperties(new SetProperties(action.phase(), PropertyEncoding.propertiesOf(action)));
    for (Column column : table.columns()) {
      schema.add(ColumnPath.of(column.name()), column);
      if (column.isComputed()) {
        features.add(column.identity().isPresent() ? "identityColumns" : "generatedColumns");
      }
    }
    if ("true".equals(configuration.get("delta.enableRowTracking"))) {
      configuration.put(
          "delta.rowTracking.materializedRowIdColumnName", "_row-id-col-" + UUID.randomUUID());
      configuration.put(
          "delta.rowTracking.materializedRowCommitVersionColumnName",
          "_row-commit-version-col-" + UUID.randomUUID());
    }
    return table.clusteredBy().isEmpty()
        ? this
        : alterClustering(new AlterClustering(table.clusteredBy(), false, Risk.SAFE));
  }

  @Override
  public MetadataEdit enableTableFeature(EnableTableFeature action) {
    features.add(action.feature());
    return this;
  }

  @Override
  public MetadataEdit setProperties(SetProperties action) {
    action
        .properties()
        .forEach(
            (key, value) ->
                Features.namedBy(key)
                    .ifPresentOrElse(features::add, () -> configuration.put(key, value)));
    mapIfDeclared();
    return this;
  }

  @Override
  public MetadataEdit unsetProperties(UnsetProperties action) {
    action.keys().forEach(configuration::remove);
    return this;
  }

  @Override
  public MetadataEdit renameColumn(RenameColumn action) {
    schema.rename(action.from(), action.to());
    partitionColumns =
        partitionColumns.stream()
            .map(column -> ColumnPath.of(column).afterRename(action.from(), action.to()).column())
            .toList();
    StatisticsColumns.follow(action, configuration);
    return this;
  }

  @Override
  public MetadataEdit addColumns(AddColumns action) {
    action.columns().forEach(add -> schema.add(add.path(), add.column()));
    return this;
  }

  @Override
  public MetadataEdit alterColumnType(AlterColumnType action) {
    schema.widen(action.path(), action.to());
    return this;
  }

  @Override
  public MetadataEdit setColumnDefault(SetColumnDefault action) {
    schema.annotate(ColumnPath.of(action.column()), DeltaMetadata.DEFAULT, action.expression());
    return this;
  }

  @Override
  public MetadataEdit alterClustering(AlterClustering action) {
    clustering = action.keys().stream().map(schema::physicalPath).toList();
    features.add(Features.CLUSTERING);
    return this;
  }

  @Override
  public MetadataEdit addCheck(AddCheck action) {
    configuration.put(TableProperties.CHECK_PREFIX + action.name(), action.expression());
    features.add(Features.CHECK_CONSTRAINTS);
    return this;
  }

  @Override
  public MetadataEdit dropCheck(DropCheck action) {
    configuration
        .keySet()
        .removeIf(key -> Names.same(key, TableProperties.CHECK_PREFIX + action.name()));
    return this;
  }

  @Override
  public MetadataEdit dropColumns(DropColumns action) {
    action.paths().forEach(schema::drop);
    StatisticsColumns.follow(action, configuration);
    return this;
  }

  @Override
  public MetadataEdit setColumnComments(SetColumnComments action) {
    action
        .comments()
        .forEach(change -> schema.annotate(change.path(), DeltaMetadata.COMMENT, change.comment()));
    return this;
  }

  @Override
  public MetadataEdit setTableComment(SetTableComment action) {
    description = action.comment();
    return this;
  }

  @Override
  public MetadataEdit setColumnNullability(SetColumnNullability action) {
    schema.setNullable(action.path(), action.nullable());
    return this;
  }

  @Override
  public MetadataEdit setTableTags(SetTableTags action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit unsetTableTags(UnsetTableTags action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit setColumnTags(SetColumnTags action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit unsetColumnTags(UnsetColumnTags action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit setPrimaryKey(SetPrimaryKey action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit dropPrimaryKey(DropPrimaryKey action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit setForeignKey(SetForeignKey action) {
    return encoded(action);
  }

  @Override
  public MetadataEdit dropForeignKey(DropForeignKey action) {
    return encoded(action);
  }

  private MetadataEdit encoded(Action action) {
    return PropertyEncoding.lower(action).accept(this);
  }
}
