package dev.deltarecords.engine.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs one table's statements, and plans the table again when it loses a race. */
record TableWriter(
    Session session, Planner planner, Replanning replanning, Map<TableName, String> locations) {
  private static final int MAX_ATTEMPTS = 10;
  private static final long BACKOFF_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** Which statements a plan made after a lost race may run. */
  enum Replanning {
    ANY,
    APPROVED_ONLY
  }

  /** Whether the backend commits a table's statements together. */
  boolean isAtomic() {
    return session.backend.isAtomic();
  }

  /**
   * Runs the pending statements for as long as they are {@code due}, unless the table has failed.
   */
  TableState write(TableState start, Predicate<CompiledStatement> due) {
    TableState table = start;
    for (int attempt = 1; !table.hasFailed(); attempt++) {
      try {
        for (List<CompiledStatement> commit :
            commits(table.pending().stream().takeWhile(due).toList())) {
          if (needsRetest(commit.get(0))) {
            Attempt retest = planAgain(table);
            if (retest.plan().isEmpty()) {
              return stoppedBeforeFill(table, retest);
            }
          }
          session.write(commit);
          table = table.afterApplying(commit.size());
        }
        return table;
      } catch (StatementException e) {
        if (!isAtomic()) {
          table = new TagRestorer(session, locations).after(table);
        }
        table =
            e.outcome() == Outcome.LOST_RACE
                ? afterLostRace(table, e, attempt)
                : table.failedWith(e);
      }
    }
    return table;
  }

  /**
   * Until a column is set aside, a writer can add a value that the data check did not see. A fill
   * may turn that into null without failing, and the drop of the column would then lose it. An
   * atomic backend tests such rows as it commits.
   */
  private boolean needsRetest(CompiledStatement next) {
    return !isAtomic() && next.index() > 0 && next.plan().isLastCopyOfOldValues(next.action());
  }

  /** Statements have been applied, so this is a failure of the next one, and no refusal. */
  private static TableState stoppedBeforeFill(TableState table, Attempt retest) {
    String reasons =
        TableState.planned(table.declaration(), retest).toRun().failures().stream()
            .map(Failure::message)
            .collect(joining(" "));
    return table
        .with(table.attempt().withDataChecks(retest.dataChecks()))
        .failedWith(
            new StatementException(
                Outcome.REJECTED,
                "It was not sent, because the rows did not pass a second test. "
                    + reasons
                    + " The old values are now in the columns whose names end in \"__old\". Sync again to finish."));
  }

  /** Tells the listeners that nothing more will happen to a table. */
  void finished(TableState table) {
    session.tell(listener -> listener.tableFinished(table.toRun()));
  }

  private List<List<CompiledStatement>> commits(List<CompiledStatement> statements) {
    if (!isAtomic()) {
      return statements.stream().map(List::of).toList();
    }
    // A new name is no part of a table's log, so it cannot share a commit.
    List<CompiledStatement> before =
        statements.stream()
            .takeWhile(statement -> !(statement.action() instanceof RenameTable))
            .toList();
    int after = Math.min(before.size() + 1, statements.size());
    return Stream.of(
            before,
            statements.subList(before.size(), after),
            statements.subList(after, statements.size()))
        .filter(commit -> !commit.isEmpty())
        .toList();
  }

  private TableState afterLostRace(TableState table, StatementException race, int attempt) {
    if (attempt == MAX_ATTEMPTS) {
      return table.failedWith(
          advising(
              "Other writers changed the table first, "
                  + MAX_ATTEMPTS
                  + " times. Sync again when they are done.",
              race));
    }
    LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(attempt * BACKOFF_NANOS));
    Attempt next = planAgain(table);
    if (replanning == Replanning.APPROVED_ONLY
        && !sql(approved(table)).containsAll(sql(next.statements()))) {
      return table.failedWith(
          advising(
              "Another writer changed the table, which now needs statements that were not approved. Plan again and review the result.",
              race));
    }
    return table.replanned(next);
  }

  /** Reads a table afresh, plans it, and tries the plan on its rows. */
  private Attempt planAgain(TableState table) {
    Set<TableName> names = TableRenames.namesOf(table.declaration().table()).collect(toSet());
    CatalogStateReader reader = session.backend.reader.batch(names, locations);
    CatalogStateReader granted =
        GovernanceReads.forSync(reader, List.of(table.declaration().table()));
    // The old name first: a table that is renamed in between is then seen twice, and never missed.
    Map<TableName, Session.Read> reads = new HashMap<>();
    table
        .declaration()
        .table()
        .renamedFrom()
        .ifPresent(old -> reads.put(old, session.read(granted, old)));
    reads.put(table.name(), session.read(granted, table.name()));
    return new DataChecks(session)
        .of(
            planner.planAgain(
                table.declaration(),
                name -> reads.getOrDefault(name, Session.Read.ABSENT),
                reader));
  }

  /**
   * A fill touches only nulls, so it may run again for the rows that another writer has added. Tags
   * that were put back after a failed drop have to go again.
   */
  private static List<CompiledStatement> approved(TableState table) {
    return table.attempt().statements().stream()
        .filter(
            statement ->
                statement.index() >= table.applied()
                    || statement.action() instanceof FillColumns
                    || statement.plan().untaggingForDrops().contains(statement.action()))
        .toList();
  }

  private static StatementException advising(String advice, StatementException race) {
    return new StatementException(
        race.outcome(),
        advice + "\n" + race.getMessage(),
        requireNonNullElse(race.getCause(), race));
  }

  private static List<String> sql(List<CompiledStatement> statements) {
    return statements.stream().map(CompiledStatement::sql).toList();
  }
}
