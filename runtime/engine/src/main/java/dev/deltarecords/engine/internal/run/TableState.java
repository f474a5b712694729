package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.TableRun;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far one table has come in a run.
 *
 * @param applied how many of the attempt's statements have been applied
 * @param earlierStatements what earlier attempts applied, before each lost a race
 */
record TableState(
    Declaration declaration,
    Attempt attempt,
    List<ForeignKeyFailure> keyFailures,
    int applied,
    Optional<ExecutionFailure> executionFailure,
    List<String> earlierStatements) {

  static TableState planned(Declaration declaration, Attempt attempt) {
    return new TableState(declaration, attempt, List.of(), 0, Optional.empty(), List.of());
  }

  TableState withKeyFailures(List<ForeignKeyFailure> failures) {
    return new TableState(
        declaration, attempt, failures, applied, executionFailure, earlierStatements);
  }

  /** Fails the table for these keys, unless it has failed already. */
  TableState blockedAt(List<ForeignKey> keys) {
    return hasFailed()
        ? this
        : withKeyFailures(
            keys.stream()
                .map(
                    key ->
                        new ForeignKeyFailure(
                            ForeignKeyFailure.Reason.BLOCKED_BY_FAILED_DEPENDENCY,
                            key.columns(),
                            key.references()))
                .toList());
  }

  TableState afterApplying(int statements) {
    return new TableState(
        declaration,
        attempt,
        keyFailures,
        applied + statements,
        executionFailure,
        earlierStatements);
  }

  /** Fails the table at its next statement. */
  TableState failedWith(StatementException error) {
    return new TableState(
        declaration,
        attempt,
        keyFailures,
        applied,
        Optional.of(ExecutionFailure.of(pending().get(0), error)),
        earlierStatements);
  }

  TableState replanned(Attempt next) {
    Stream<String> done = attempt.statements().stream().limit(applied).map(CompiledStatement::sql);
    return new TableState(
        declaration,
        next.withWarnings(
            attempt.warnings().stream()
                .filter(warning -> !next.warnings().contains(warning))
                .toList()),
        keyFailures,
        0,
        executionFailure,
        Stream.concat(earlierStatements.stream(), done).toList());
  }

  TableState withWarnings(List<String> more) {
    return with(attempt.withWarnings(more));
  }

  TableState with(Attempt revised) {
    return new TableState(
        declaration, revised, keyFailures, applied, executionFailure, earlierStatements);
  }

  TableName name() {
    return declaration.name();
  }

  /** Returns the statements that are still to run. */
  List<CompiledStatement> pending() {
    return attempt.statements().stream().skip(applied).toList();
  }

  /** Returns the foreign keys that this run is responsible for. */
  List<ForeignKey> managedKeys() {
    return attempt.verifiedOnly() ? List.of() : declaration.managedKeys();
  }

  boolean hasFailed() {
    return attempt.readFailure() != null
        || attempt.planning() instanceof Planning.Rejected
        || executionFailure.isPresent()
        || !keyFailures.isEmpty();
  }

  /** Whether keys to this table cannot be made. */
  boolean blocksOthers() {
    return hasFailed() || attempt.planning() instanceof Planning.Deferred;
  }

  TableRun toRun() {
    TableRun.Builder run = TableRun.builder(name()).location(attempt.location());
    Optional.ofNullable(attempt.readFailure()).ifPresent(run::readFailure);
    Optional.ofNullable(attempt.planning()).ifPresent(run::planning);
    run.rejectedDifferences(attempt.rejected());
    attempt.warnings().forEach(run::warning);
    run.dataChecks(attempt.dataChecks());
    keyFailures.forEach(run::keyFailure);
    earlierStatements.forEach(run::earlierSqlStatement);
    if (attempt.planning() instanceof Planning.Accepted accepted
        && (applied > 0 || executionFailure.isPresent())) {
      run.execution(new Execution(accepted.compiled(), applied, executionFailure));
    }
    return run.build();
  }
}
