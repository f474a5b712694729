package dev.deltarecords.engine;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.engine.TableWork.Attempt;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ExecutionFailure;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Runs one table's statements, and plans the table again when it loses a race. */
record TableWriter(Session session, Planner planner, Replanning replanning) {
  private static final int MAX_ATTEMPTS = 10;
  private static final long BACKOFF_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** Which statements a plan made after a lost race may run. */
  enum Replanning {
    ANY,
    APPROVED_ONLY
  }

  /** Runs everything but the keys that wait for the rest of their cycle. */
  void writeBeforeCycle(TableWork work) {
    write(work, statement -> statement.action().phase() != Phase.SET_CYCLIC_FOREIGN_KEY);
  }

  void writeRest(TableWork work) {
    write(work, statement -> true);
  }

  private void write(TableWork work, Predicate<CompiledStatement> due) {
    for (int attempt = 1; !work.hasFailed(); attempt++) {
      List<CompiledStatement> pending =
          work.attempt.statements().stream().skip(work.applied).toList();
      int start = work.applied;
      try {
        execute(work, pending.stream().filter(due).toList());
        return;
      } catch (StatementException e) {
        List<CompiledStatement> left = pending.subList(work.applied - start, pending.size());
        if (e.outcome() != Outcome.LOST_RACE) {
          work.executionFailure = ExecutionFailure.of(left.get(0), e);
        } else if (attempt == MAX_ATTEMPTS) {
          lost(
              work,
              left.get(0),
              e,
              "Other writers changed the table first, "
                  + MAX_ATTEMPTS
                  + " times. Sync again when they are done.");
        } else {
          LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(attempt * BACKOFF_NANOS));
          replan(work, left, e);
        }
      }
    }
  }

  private void execute(TableWork work, List<CompiledStatement> statements) {
    PlanExecutor executor = session.backend.executor;
    if (executor instanceof AtomicPlanExecutor atomic && !statements.isEmpty()) {
      send(work, statements, () -> atomic.executeAtomically(statements));
    } else {
      statements.forEach(
          statement -> send(work, List.of(statement), () -> executor.execute(statement)));
    }
  }

  private void send(TableWork work, List<CompiledStatement> statements, Runnable call) {
    if (session.workers.isInterrupted()) {
      throw new StatementException(
          Outcome.REJECTED,
          "The run was interrupted before it was sent. Sync again.",
          new InterruptedException());
    }
    call.run();
    work.applied += statements.size();
    statements.forEach(
        statement ->
            session.tell(listener -> listener.statementApplied(work.name(), statement.sql())));
  }

  private void replan(TableWork work, List<CompiledStatement> left, StatementException race) {
    CatalogStateReader reader = session.backend.reader.batch(Set.of(work.name()));
    Attempt next = planner.plan(work, session.read(reader, work.name()), reader);
    if (replanning == Replanning.APPROVED_ONLY && !sql(left).containsAll(sql(next.statements()))) {
      lost(
          work,
          left.get(0),
          race,
          "Another writer changed the table, which now needs statements that were not approved. Plan again and review the result.");
      return;
    }
    work.earlierStatements.addAll(sql(work.attempt.statements().subList(0, work.applied)));
    work.applied = 0;
    work.attempt = next;
  }

  private static void lost(
      TableWork work, CompiledStatement statement, StatementException race, String advice) {
    work.executionFailure =
        ExecutionFailure.of(
            statement,
            new StatementException(
                race.outcome(),
                advice + "\n" + race.getMessage(),
                requireNonNullElse(race.getCause(), race)));
  }

  private static List<String> sql(List<CompiledStatement> statements) {
    return statements.stream().map(CompiledStatement::sql).toList();
  }
}
