package dev.deltarecords.local.internal;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import io.delta.kernel.data.Row;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.actions.SingleAction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Commits a plan that depends on the table's rows. The rows are tested, rewritten if a fill
 * applies, and committed together with the new metadata. If appends get in first, only their files
 * are tested and rewritten too.
 */
final class Migrator {
  private static final int TRIES = 50;

  private final FileStore store;
  private final Rehearsal rehearsal;
  private final Drafts drafts;

  /** The files that have been dealt with. */
  private final Set<String> done = new HashSet<>();

  private final List<Row> actions = new ArrayList<>();

  Migrator(FileStore store, Rehearsal rehearsal) {
    this.store = store;
    this.rehearsal = rehearsal;
    this.drafts = new Drafts(store);
  }

  /** Tries a plan on the latest version. */
  Rehearsal.Counts rehearse() {
    DeltaLog log = new DeltaLog(store);
    DeltaLog.Version latest =
        log.latest().orElseThrow(() -> new ReadException("The table has gone since it was read."));
    if (!columnsOf(latest).equals(rehearsal.live().columns())) {
      throw new ReadException("Its columns have changed since it was read.");
    }
    return count(log, latest, file -> true);
  }

  /**
   * Commits {@code next}, which was made from {@code first}.
   *
   * @throws StatementException unless it landed
   */
  void commit(DeltaLog.Version first, DeltaMetadata next) {
    try {
      DeltaLog log = new DeltaLog(store);
      DeltaLog.Version base = first;
      for (int tries = 1; !attempt(log, base, withMarksOf(base, next), tries == TRIES); tries++) {
        log = new DeltaLog(store);
        base =
            log.latest()
                .filter(
                    latest ->
                        latest.tableId().equals(first.tableId())
                            && tableOf(latest.metadata()).equals(tableOf(first.metadata())))
                .orElseThrow(this::overtaken);
      }
    } catch (ReadException | IllegalArgumentException e) {
      throw new StatementException(Outcome.REJECTED, "Nothing was committed. " + e.getMessage());
    } finally {
      drafts.discard();
    }
  }

  private boolean attempt(DeltaLog log, DeltaLog.Version base, DeltaMetadata next, boolean last) {
    Map<String, AddFile> files = new HashMap<>();
    Predicate<AddFile> isNew =
        file -> {
          files.put(idOf(file), file);
          return !done.contains(idOf(file));
        };
    Rehearsal.Counts counts = count(log, base, isNew);
    if (!counts.passed() || !files.keySet().containsAll(done)) {
      throw overtaken();
    }
    if (counts.filled().stream().anyMatch(rows -> rows > 0)) {
      ObservedTable after = tableOf(next);
      List<Column> columns = new LiveRows(after).columns();
      try (Stream<@Nullable Object[]> rows =
          LiveRows.migrate(rehearsal, columns, wanted -> log.readToRewrite(base, isNew, wanted))) {
        actions.addAll(
            log.write(
                next,
                new RowStore.Batch(columns, rows.iterator()),
                RowWriter.statisticsColumns(after),
                drafts::add));
      }
      files.values().stream()
          .filter(file -> !done.contains(idOf(file)))
          .forEach(
              file ->
                  actions.add(
                      SingleAction.createRemoveFileSingleAction(
                          file.toRemoveFileRow(true, Optional.empty()))));
    }
    done.addAll(files.keySet());
    try {
      drafts.offer(() -> log.commit(Optional.of(base), next, actions));
      return true;
    } catch (StatementException e) {
      if (last || e.outcome() != Outcome.LOST_RACE) {
        throw e;
      }
      return false;
    }
  }

  private Rehearsal.Counts count(DeltaLog log, DeltaLog.Version version, Predicate<AddFile> files) {
    try {
      return LiveRows.rehearse(
          rehearsal, columns -> log.read(version, files, columns, (least, greatest) -> true));
    } catch (IllegalArgumentException e) {
      throw new ReadException(String.valueOf(e.getMessage()));
    }
  }

  /** A delete can keep a file and give it another deletion vector. */
  private static String idOf(AddFile file) {
    return file.getPath()
        + " "
        + file.getDeletionVector().map(vector -> vector.getUniqueId()).orElse("");
  }

  /** Appends move the last values of identity columns on. No plan renames such a column. */
  private DeltaMetadata withMarksOf(DeltaLog.Version base, DeltaMetadata next) {
    Map<String, Long> marks = base.layout().identityMarks();
    ObservedTable after = tableOf(next);
    marks.keySet().removeIf(name -> after.column(name).flatMap(Column::identity).isEmpty());
    return MetadataEdit.withMarks(next, marks);
  }

  private List<Column> columnsOf(DeltaLog.Version version) {
    return tableOf(version.metadata()).columns();
  }

  private ObservedTable tableOf(DeltaMetadata metadata) {
    return metadata.toTable(rehearsal.live().name());
  }

  private StatementException overtaken() {
    return new StatementException(
        Outcome.LOST_RACE, store.location() + " has changed since its rows were tested.");
  }
}
