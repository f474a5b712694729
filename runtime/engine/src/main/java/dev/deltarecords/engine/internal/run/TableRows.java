package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One table's rows on one backend. */
public final class TableRows<R> implements Rows<R> {
  private final Backend backend;
  private final RowStore store;
  private final RowType<R> type;
  private final DesiredTable table;

  public TableRows(Backend backend, Settings settings, RowType<R> type) {
    this.backend = backend;
    this.type = type;
    this.table = settings.environment().map(type.table());
    if (!(backend.executor instanceof RowStore rows)) {
      throw new RowException(
          "The backend "
              + backend.executor.backendName()
              + " ("
              + backend.executor.getClass().getSimpleName()
              + ") has no rows, so "
              + table.name()
              + " cannot be read or written through it. Use a live local, memory, Spark or Databricks engine.",
          null);
    }
    this.store = rows;
  }

  @Override
  public TableName name() {
    return table.name();
  }

  String location() {
    return table.location();
  }

  @Override
  public RowType<R> rowType() {
    return type;
  }

  @Override
  public void append(Iterable<? extends R> rows) {
    boolean unused = send(Optional.empty(), rows);
  }

  @Override
  public boolean appendOnce(String writer, long version, Iterable<? extends R> rows) {
    if (writer.isBlank() || version < 0) {
      throw new IllegalArgumentException(
          "appendOnce needs a writer's name, and a version of 0 or more.");
    }
    return send(Optional.of(new RowStore.Transaction(writer, version)), rows);
  }

  private boolean send(Optional<RowStore.Transaction> transaction, Iterable<? extends R> rows) {
    backend.requireOpen();
    if (table.scope() == TableScope.REFERENCE) {
      throw refusal(
          "It is declared with Scope.REFERENCE, which never writes. Declare another scope.", null);
    }
    try {
      return store.append(new RowAppend<>(this, transaction, rows));
    } catch (StatementException e) {
      if (e.outcome() == StatementException.Outcome.UNKNOWN) {
        throw new RowException(
            "The rows may or may not have been appended to "
                + name()
                + ". Look before you send them again. "
                + e.getMessage(),
            e,
            true);
      }
      throw refusal(String.valueOf(e.getMessage()), e);
    }
  }

  @Override
  public String toString() {
    return "Rows[" + type.recordClass().getName() + ", " + name() + "]";
  }

  RowException refusal(String reason, @Nullable Throwable cause) {
    return new RowException("Nothing was appended to " + name() + ". " + reason, cause);
  }

  @Override
  public Stream<R> stream() {
    backend.requireOpen();
    return store.read(RowQuery.all(this));
  }

  @Override
  public Stream<R> stream(String filter, @Nullable Object... arguments) {
    backend.requireOpen();
    // A lone null arrives as the array itself.
    return store.read(
        RowQuery.of(
            this,
            filter,
            arguments == null ? Collections.singletonList(null) : Arrays.asList(arguments)));
  }

  /**
   * Returns the live table, if the record fits it.
   *
   * @param writing a reader need not have the columns that a writer would have to fill
   */
  ObservedTable verified(CatalogState state, boolean writing) {
    ObservedTable live = state instanceof TablePresent present ? present.table() : null;
    List<String> failures =
        Planner.verify(table, live).planning() instanceof Planning.Rejected rejected
            ? rejected.failures().stream()
                .filter(failure -> writing || !failure.rule().equals("UndeclaredRequiredColumn"))
                .map(failure -> "[" + failure.rule() + "] " + failure.message())
                .toList()
            : List.of();
    if (live == null || !failures.isEmpty()) {
      throw new RowException(
          type.recordClass().getSimpleName()
              + " does not fit "
              + name()
              + ", so no row was "
              + (writing ? "written" : "read")
              + ".\n"
              + String.join("\n", failures),
          null);
    }
    return live;
  }
}
