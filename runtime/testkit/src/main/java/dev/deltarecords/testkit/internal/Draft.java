package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A declaration while it is being edited at random. It may be invalid. Whatever no edit touches
 * comes from {@link DesiredTable#toBuilder()}, so it stays as it was.
 */
final class Draft {
  final DesiredTable start;

  /** Takes the edits that do not depend on the names of columns. */
  final DesiredTable.Builder table;

  /** Keeps the rename hints, which must have no effect once they have been followed. */
  final List<Column> columns;

  // These name columns, and follow their renames in finish().
  List<String> partitionedBy;
  List<String> clusteredBy;
  Optional<PrimaryKey> primaryKey;
  final List<ForeignKey> foreignKeys;

  boolean mapped;

  Draft(DesiredTable start) {
    this.start = start;
    this.table = start.toBuilder();
    this.columns = new ArrayList<>(start.columns());
    this.partitionedBy = start.partitionedBy();
    this.clusteredBy = start.clusteredBy().stream().map(ColumnPath::toString).toList();
    this.primaryKey = start.primaryKey();
    this.foreignKeys = new ArrayList<>(start.foreignKeys());
    this.mapped = start.hasColumnMapping();
  }

  void allowEvolution() {
    table
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .property(TableProperties.TYPE_WIDENING, "true");
    mapped = true;
  }

  /** Returns the edited declaration, with each foreign key checked against its target. */
  DesiredTable.Builder finish(Function<TableName, KeyTarget> targets) {
    table
        .replaceColumns(columns)
        .partitionedBy(renamed(partitionedBy))
        .clusteredBy(renamed(clusteredBy))
        .removePrimaryKey();
    primaryKey.ifPresent(
        key -> table.primaryKey(new PrimaryKey(key.name(), renamed(key.columns()), key.rely())));
    start.foreignKeys().forEach(key -> table.removeForeignKey(key.name()));
    for (ForeignKey key : foreignKeys) {
      table.foreignKey(
          new ForeignKey(
              key.name(),
              renamed(key.columns()),
              key.references(),
              key.referencedColumns(),
              key.rely()),
          targets.apply(key.references()));
    }
    return table;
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
