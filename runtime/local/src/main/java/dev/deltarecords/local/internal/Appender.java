package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import io.delta.kernel.data.Row;
import io.delta.kernel.internal.actions.SetTransaction;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Appends one batch. Its files are written once and offered to each new version of the table until
 * a commit lands. They are written again only if the table has come to demand something else.
 */
final class Appender {
  private static final int TRIES = 200;

  /** All that the files depend on. The layout holds the identity marks. */
  private record Terms(
      String tableId, FileLayout layout, Map<String, String> checks, Set<String> features) {}

  private final FileStore store;
  private final RowStore.Append append;
  private final Drafts drafts;
  private @Nullable Terms terms;
  private List<Row> actions = List.of();
  private Map<String, Long> marks = Map.of();

  Appender(FileStore store, RowStore.Append append) {
    this.store = store;
    this.append = append;
    this.drafts = new Drafts(store);
  }

  /** Does as {@link RowStore#append} says. */
  boolean run() {
    try {
      for (int tries = 1; ; tries++) {
        try {
          return attempt(new DeltaLog(store));
        } catch (StatementException e) {
          if (e.outcome() != StatementException.Outcome.LOST_RACE) {
            throw e;
          } else if (tries == TRIES) {
            throw new StatementException(
                e.outcome(),
                "Other writers committed first, "
                    + TRIES
                    + " times. Append again, in fewer and larger batches.",
                e);
          }
          Thread.sleep(ThreadLocalRandom.current().nextLong(10L * Math.min(tries, 50)));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StatementException(StatementException.Outcome.REJECTED, "It was interrupted.", e);
    } finally {
      drafts.discard();
    }
  }

  private boolean attempt(DeltaLog log) {
    Optional<DeltaLog.Version> latest = log.latest();
    if (latest.isEmpty()) {
      append.completed(new TableAbsent(), new HashMap<>());
    }
    DeltaLog.Version base = latest.orElseThrow();
    Optional<RowStore.Transaction> once = append.transaction();
    if (once.filter(it -> log.transactionVersion(base, it.writer()) >= it.version()).isPresent()) {
      return false;
    }
    ObservedTable table = base.metadata().toTable(append.table());
    List<ColumnPath> indexed = RowWriter.statisticsColumns(table);
    Terms now =
        new Terms(base.tableId(), base.layout(), table.checks(), Set.copyOf(table.features()));
    if (!now.equals(terms)) {
      drafts.discard();
      marks = now.layout().identityMarks();
      actions =
          log.write(
              base.metadata(),
              append.completed(new TablePresent(table), marks),
              indexed,
              drafts::add);
      terms = now;
    }
    if (actions.isEmpty() && once.isEmpty()) {
      return true;
    }
    Optional<SetTransaction> transaction =
        once.map(
            it ->
                new SetTransaction(
                    it.writer(), it.version(), Optional.of(System.currentTimeMillis())));
    Optional<Map<String, Long>> moved =
        marks.equals(now.layout().identityMarks()) ? Optional.empty() : Optional.of(marks);
    drafts.offer(() -> log.commitRows(base, moved, actions, transaction));
    try {
      if (base.isDueForCheckpoint()) {
        new DeltaLog(store).checkpoint();
      }
    } catch (IOException | RuntimeException e) {
      LoggerFactory.getLogger(Appender.class)
          .warn(
              "The rows were appended, but {} got no checkpoint: {}",
              store.location(),
              e.toString());
    }
    return true;
  }
}
