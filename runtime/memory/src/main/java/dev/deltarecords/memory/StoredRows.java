package dev.deltarecords.memory;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.AddCheck;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one table in memory, with its identity marks and its transactions. */
final class StoredRows {
  private List<Column> columns = List.of();

  /** Replaced and never changed, so that a stream is not disturbed by later appends. */
  private List<List<@Nullable Object[]>> batches = List.of();

  private Map<String, Long> marks = new HashMap<>();
  private final Map<String, Long> transactions = new HashMap<>();

  boolean append(RowStore.Append append, CatalogState live) {
    Optional<RowStore.Transaction> once = append.transaction();
    if (once.filter(it -> transactions.getOrDefault(it.writer(), -1L) >= it.version())
        .isPresent()) {
      return false;
    }
    Map<String, Long> moved = new HashMap<>(marks);
    RowStore.Batch batch = append.completed(live, moved);
    List<@Nullable Object[]> rows = new ArrayList<>();
    batch.rows().forEachRemaining(rows::add);
    columns = batch.columns();
    batches = Stream.concat(batches.stream(), Stream.of(rows)).toList();
    marks = moved;
    once.ifPresent(it -> transactions.put(it.writer(), it.version()));
    return true;
  }

  Stream<@Nullable Object[]> read(List<Column> wanted) {
    return batches.isEmpty()
        ? Stream.empty()
        : batches.stream().flatMap(List::stream).map(LiveRows.reshaping(columns, wanted));
  }

  /** With no rows, no expression needs evaluating, so one that is beyond the evaluator passes. */
  Rehearsal.Counts rehearse(Rehearsal rehearsal) {
    if (isEmpty()) {
      return Rehearsal.Counts.ofNoRows(rehearsal);
    }
    try {
      return LiveRows.rehearse(rehearsal, this::read);
    } catch (IllegalArgumentException e) {
      throw new ReadException(String.valueOf(e.getMessage()));
    }
  }

  private boolean isEmpty() {
    return batches.stream().allMatch(List::isEmpty);
  }

  /**
   * Runs a fill, or refuses a constraint that a row fails. After the rehearsal, such a row is
   * another writer's.
   */
  void before(Action action, ObservedTable table) {
    if (isEmpty()) {
      return;
    }
    LiveRows live = new LiveRows(table);
    long failing = 0;
    try {
      if (action instanceof FillColumns fill) {
        batches = List.of(read(columns).map(live.filling(fill)).toList());
      } else if (action instanceof AddCheck check) {
        failing = live.failing("CHECK " + check.name(), check.expression(), this::read);
      } else if (action instanceof SetColumnNullability change && !change.nullable()) {
        failing =
            read(List.of(table.column(change.path()).orElseThrow()))
                .filter(row -> row[0] == null)
                .count();
      }
    } catch (IllegalArgumentException e) {
      throw new StatementException(
          StatementException.Outcome.REJECTED, String.valueOf(e.getMessage()));
    }
    if (failing > 0) {
      throw new StatementException(
          StatementException.Outcome.LOST_RACE,
          "Rows that fail the constraint were appended to " + table.name() + " meanwhile.");
    }
  }

  /** Brings the rows into the shape that an action has left. */
  void after(Action action, ObservedTable table) {
    List<Column> next = new LiveRows(table).columns();
    if (action instanceof RenameColumn rename) {
      Long mark = rename.from().isNested() ? null : marks.remove(rename.from().column());
      if (mark != null) {
        marks.put(rename.to(), mark);
      }
    } else if (!next.equals(columns)) {
      batches = List.of(read(next).toList());
    }
    columns = next;
  }
}
