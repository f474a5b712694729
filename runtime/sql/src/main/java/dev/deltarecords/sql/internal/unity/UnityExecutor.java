package dev.deltarecords.sql.internal.unity;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.SchemaStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.sql.internal.dialect.Dialect;
import dev.deltarecords.sql.internal.limit.BoundedStructs;
import dev.deltarecords.sql.internal.race.RaceErrors;
import dev.deltarecords.sql.internal.text.RewrittenText;
import java.util.Optional;
import java.util.stream.Stream;

/** Sends each statement once, and says what became of it. */
record UnityExecutor(UnitySession session, Staleness staleness)
    implements Dialect.Executor, RowStore, SchemaStore, AutoCloseable {
  @Override
  public Dialect dialect() {
    return Dialect.DATABRICKS;
  }

  @Override
  public CompiledPlan compile(ActionPlan plan) {
    if (session.isSpark3()) {
      BoundedStructs.requireNoneInAlteredTable(plan);
    }
    return dialect().compile(plan);
  }

  @Override
  public boolean setsByItself(ObservedTable table, String property) {
    return Dialect.Executor.super.setsByItself(table, property) || session.hasDefaultFor(property);
  }

  @Override
  public void execute(CompiledStatement statement) {
    try {
      if (staleness.isOvertaken(statement)) {
        throw new StatementException(
            Outcome.LOST_RACE, statement.target() + " has changed since it was read.");
      }
    } catch (ReadException e) {
      throw new StatementException(
          Outcome.REJECTED,
          "It was not sent, because the table could not be read first. " + e.getMessage(),
          requireNonNullElse(e.getCause(), e));
    }
    try {
      session.execute(statement.sql());
    } catch (SessionException e) {
      throw new StatementException(outcome(statement, e), Errors.explain(e), e.origin());
    }
    if (statement.action() instanceof RenameTable) {
      requireGovernanceKept(statement);
    }
  }

  /** They are believed to follow a table to its new name, but nothing promises it. */
  private void requireGovernanceKept(CompiledStatement rename) {
    String renamed = "The table was renamed to " + rename.target() + ", but ";
    String remedy =
        " Check its masks, row filter and grants now. Another sync sets those that are declared.";
    try {
      if (!staleness.keptGovernance(rename)) {
        throw new StatementException(
            Outcome.UNKNOWN, renamed + "it is no longer protected as it was." + remedy);
      }
    } catch (ReadException e) {
      throw new StatementException(
          Outcome.UNKNOWN,
          renamed + "could not be read back." + remedy + " " + e.getMessage(),
          requireNonNullElse(e.getCause(), e));
    }
  }

  /**
   * An error such as "already exists" may also be about something else, like another table's key of
   * the same name. If the table is as it was read, planning again would only repeat it.
   */
  private Outcome outcome(CompiledStatement statement, SessionException error) {
    Outcome outcome = Errors.outcome(error);
    if (outcome != Outcome.LOST_RACE
        || Errors.isLostCommit(error)
        || RaceErrors.isBadRow(error.errorClass())
        || statement.index() > 0) {
      return outcome;
    }
    try {
      return staleness.hasChanged(statement.plan()) ? Outcome.LOST_RACE : Outcome.REJECTED;
    } catch (ReadException e) {
      return Outcome.LOST_RACE;
    }
  }

  @Override
  public Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
    try {
      return Optional.of(
          Dialect.rehearse(rehearsal, sql -> new Queries(session).run(sql).get(0).counts()));
    } catch (SessionException e) {
      throw new ReadException(Errors.explain(e), e.origin());
    }
  }

  @Override
  public boolean hasSchema(SchemaName schema) {
    return staleness.reader().hasSchema(schema);
  }

  @Override
  public String compileSchema(SchemaName schema, String comment) {
    return Dialect.createSchema(schema, comment);
  }

  @Override
  public void createSchema(String sql) {
    send(session, sql);
  }

  /** Sends a statement that is no part of a table's plan. */
  static void send(UnitySession session, String sql) {
    Optional<String> fault = RewrittenText.fault(sql);
    if (fault.isPresent()) {
      throw new StatementException(Outcome.REJECTED, fault.get());
    }
    try {
      session.execute(sql);
    } catch (SessionException e) {
      throw new StatementException(Errors.outcome(e), Errors.explain(e), e.origin());
    }
  }

  @Override
  public boolean append(Append append) {
    return new UnityRows(session).append(append);
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    return new UnityRows(session).read(query);
  }

  @Override
  public String location() {
    return session.host();
  }

  @Override
  public boolean supportsParallelWrites() {
    return true;
  }

  @Override
  public void close() {
    session.close();
  }
}
