package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Creates the table with its columns, primary key, layout, properties, comments, masks and row
 * filter.
 */
public record CreateTable(DesiredTable table) implements Change, Action {
  /** Returns the properties to create the table with: the declared ones and those they imply. */
  public Map<String, String> properties() {
    Map<String, String> properties = new HashMap<>(table.properties());
    if (Features.hasDefaults(table)) {
      properties.put(TableProperties.FEATURE_PREFIX + Features.COLUMN_DEFAULTS, Features.SUPPORTED);
    }
    properties.putAll(Revisions.properties(table));
    table
        .renamedFrom()
        .ifPresent(former -> properties.put(TableProperties.FORMER_NAMES, former.table()));
    return Names.sorted(properties);
  }

  @Override
  public Phase phase() {
    return Phase.CREATE_TABLE;
  }

  @Override
  public String subject() {
    return table.name().toString();
  }

  @Override
  public List<ChangeRecord> records() {
    List<ChangeRecord> records = new ArrayList<>();
    table
        .columns()
        .forEach(column -> records.add(AddColumn.structure(ColumnPath.of(column.name()), column)));
    table.primaryKey().ifPresent(key -> records.addAll(new SetPrimaryKey(key).records()));
    if (table.clusterByAuto() || !table.clusteredBy().isEmpty()) {
      records.add(
          ChangeRecord.add(
              "clustering",
              "clustering",
              AlterClustering.keys(table.clusteredBy(), table.clusterByAuto())));
    }
    if (!table.partitionedBy().isEmpty()) {
      records.add(
          ChangeRecord.add(
              "partitioning", "partitioning", ChangeRecord.list(table.partitionedBy())));
    }
    if (!table.location().isEmpty()) {
      records.add(ChangeRecord.add("location", "location", ChangeRecord.quote(table.location())));
    }
    table
        .properties()
        .forEach(
            (key, value) ->
                records.add(ChangeRecord.set("properties", key, value, Optional.empty())));
    if (Features.hasDefaults(table)) {
      records.add(ChangeRecord.add("features", Features.COLUMN_DEFAULTS, ""));
    }
    for (Column column : table.columns()) {
      if (!column.defaultValue().isEmpty()) {
        records.addAll(new SetColumnDefault(column.name(), column.defaultValue(), "").records());
      }
    }
    table
        .columns()
        .forEach(column -> records.addAll(AddColumn.comment(ColumnPath.of(column.name()), column)));
    if (!table.comment().isEmpty()) {
      records.add(ChangeRecord.add("comments", "table", ChangeRecord.quote(table.comment())));
    }
    for (Column column : table.columns()) {
      column
          .mask()
          .ifPresent(
              mask -> records.add(policy(ChangeRecord.MASKS, "column " + column.name(), mask)));
    }
    table
        .rowFilter()
        .ifPresent(filter -> records.add(policy(ChangeRecord.FILTERS, "row filter", filter)));
    return List.copyOf(records);
  }

  private ChangeRecord policy(String kind, String subject, AccessPolicy policy) {
    return ChangeRecord.policy(kind, subject, policy.on(table.name()), Optional.empty());
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.createTable(this);
  }
}
