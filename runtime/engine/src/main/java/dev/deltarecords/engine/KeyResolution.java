package dev.deltarecords.engine;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.ForeignKeyFailure.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks that a foreign key can be made against the table that it references. */
final class KeyResolution {
  private KeyResolution() {}

  /** Takes the target as it will be once the run is over, or null if nothing is known of it. */
  static Optional<ForeignKeyFailure> check(
      DesiredTable table, ForeignKey key, @Nullable Table target) {
    return reason(table, key, target)
        .map(reason -> new ForeignKeyFailure(reason, key.columns(), key.references()));
  }

  private static Optional<Reason> reason(
      DesiredTable table, ForeignKey key, @Nullable Table target) {
    if (target == null) {
      return Optional.of(Reason.UNRESOLVABLE_REFERENCE);
    }
    KeyTarget parent = KeyTarget.of(target);
    if (!parent.isKey(key.referencedColumns())) {
      return Optional.of(Reason.REFERENCED_COLUMNS_NOT_A_KEY);
    }
    List<Column> referenced =
        key.referencedColumns().stream().map(name -> parent.column(name).orElseThrow()).toList();
    for (int i = 0; i < referenced.size(); i++) {
      if (!table
          .column(key.columns().get(i))
          .orElseThrow()
          .type()
          .hasStructureOf(referenced.get(i).type())) {
        return Optional.of(Reason.REFERENCED_COLUMN_TYPE_MISMATCH);
      }
    }
    return referenced.stream().map(Column::name).toList().equals(key.referencedColumns())
        ? Optional.empty()
        : Optional.of(Reason.REFERENCED_COLUMN_CASE_MISMATCH);
  }
}
