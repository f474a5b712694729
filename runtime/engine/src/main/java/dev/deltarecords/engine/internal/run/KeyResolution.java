package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.KeyTarget;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.ForeignKeyFailure.Reason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks that each foreign key can be made against the table that it references. */
record KeyResolution(Map<TableName, TableState> run, Function<TableName, Session.Read> reads) {
  List<ForeignKeyFailure> failures(TableState table) {
    return table.managedKeys().stream()
        .flatMap(
            key ->
                reason(table.declaration().table(), key, afterRun(key.references()))
                    .map(reason -> new ForeignKeyFailure(reason, key.columns(), key.references()))
                    .stream())
        .toList();
  }

  /** Returns a table as it will be once the run is over, or null if nothing is known of it. */
  private @Nullable Table afterRun(TableName name) {
    TableState declared = run.get(name);
    Table live = reads.apply(name).table();
    // A table that this run will not write stays as it is, whatever it declares.
    return declared == null || (declared.attempt().verifiedOnly() && live != null)
        ? live
        : declared.declaration().table();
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
