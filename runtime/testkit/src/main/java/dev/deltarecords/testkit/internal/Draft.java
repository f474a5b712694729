package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A declaration while it is being edited at random. It may be invalid. */
final class Draft {
  final List<Column> columns = new ArrayList<>();
  final List<String> dropped = new ArrayList<>();
  final Map<String, String> tags = new TreeMap<>();
  final Map<String, String> properties = new TreeMap<>();
  final Map<String, String> checks = new TreeMap<>();
  String comment = "";
  List<String> partitionedBy = List.of();
  List<String> clusteredBy = List.of();
  List<String> primaryKey = List.of();

  private final TableName name;

  Draft(TableName name) {
    this.name = name;
  }

  /** Keeps the rename hints, which must have no effect once they have been followed. */
  Draft(DesiredTable table) {
    this(table.name());
    columns.addAll(table.columns());
    tags.putAll(table.tags());
    properties.putAll(table.properties());
    checks.putAll(table.checks());
    comment = table.comment();
    partitionedBy = table.partitionedBy();
    clusteredBy = table.clusteredBy().stream().map(ColumnPath::toString).toList();
    primaryKey = table.primaryKey().map(PrimaryKey::columns).orElse(List.of());
  }

  void allowEvolution() {
    properties.put(TableProperties.COLUMN_MAPPING_MODE, "name");
    properties.put(TableProperties.TYPE_WIDENING, "true");
  }

  DesiredTable.Builder builder() {
    DesiredTable.Builder table =
        DesiredTable.builder(name)
            .comment(comment)
            .columns(columns)
            .partitionedBy(renamed(partitionedBy))
            .clusteredBy(renamed(clusteredBy));
    dropped.forEach(table::dropped);
    tags.forEach(table::tag);
    properties.forEach(table::property);
    checks.forEach(table::check);
    if (!properties.containsKey(TableProperties.LOG_RETENTION)) {
      table.absentProperties(TableProperties.LOG_RETENTION);
    }
    return primaryKey.isEmpty() ? table : table.primaryKey(PrimaryKey.of(renamed(primaryKey)));
  }

  private List<String> renamed(List<String> names) {
    return names.stream()
        .map(
            old ->
                columns.stream()
                    .filter(column -> column.renamedFrom().equals(old))
                    .map(Column::name)
                    .findFirst()
                    .orElse(old))
        .toList();
  }
}
