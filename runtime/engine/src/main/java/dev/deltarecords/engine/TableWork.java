package dev.deltarecords.engine;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One table's progress through a run. Only one thread works on it at a time. */
final class TableWork {
  final DesiredTable desired;
  final Optional<ValidationFailure> mappingFailure;
  final List<TableWork> parents = new ArrayList<>();
  final List<ForeignKeyFailure> keyFailures = new ArrayList<>();
  final List<String> earlierStatements = new ArrayList<>();

  /** The tables that depend on each other with this one; just this one outside a cycle. */
  Set<TableName> cycle = Set.of();

  Attempt attempt = new Attempt(null, null, false, Optional.empty());
  int applied;
  @Nullable ExecutionFailure executionFailure;

  /**
   * What came of reading and planning the table once.
   *
   * @param verifiedOnly whether the table is not to be written, whatever its drift
   */
  record Attempt(
      @Nullable ReadFailure readFailure,
      @Nullable Planning planning,
      boolean verifiedOnly,
      Optional<String> warning) {
    static Attempt of(Planning planning) {
      return new Attempt(null, planning, false, Optional.empty());
    }

    static Attempt unreadable(ReadFailure failure) {
      return new Attempt(failure, null, false, Optional.empty());
    }

    List<CompiledStatement> statements() {
      return planning instanceof Planning.Accepted accepted
          ? accepted.compiled().statements()
          : List.of();
    }
  }

  TableWork(DesiredTable desired, Optional<ValidationFailure> mappingFailure) {
    this.desired = desired;
    this.mappingFailure = mappingFailure;
  }

  TableName name() {
    return desired.name();
  }

  /** Returns the foreign keys that this declaration is responsible for. */
  List<ForeignKey> managedKeys() {
    return desired.scope().manages(Aspect.FOREIGN_KEYS) && !attempt.verifiedOnly()
        ? desired.foreignKeys()
        : List.of();
  }

  boolean hasFailed() {
    return attempt.readFailure() != null
        || attempt.planning() instanceof Planning.Rejected
        || executionFailure != null
        || !keyFailures.isEmpty();
  }

  boolean blocksChildren() {
    return hasFailed() || attempt.planning() instanceof Planning.Deferred;
  }

  TableRun toRun() {
    TableRun.Builder run = TableRun.builder(name());
    Optional.ofNullable(attempt.readFailure()).ifPresent(run::readFailure);
    Optional.ofNullable(attempt.planning()).ifPresent(run::planning);
    attempt.warning().ifPresent(run::warning);
    keyFailures.forEach(run::keyFailure);
    earlierStatements.forEach(run::earlierSqlStatement);
    if (attempt.planning() instanceof Planning.Accepted accepted
        && (applied > 0 || executionFailure != null)) {
      run.execution(
          new Execution(accepted.compiled(), applied, Optional.ofNullable(executionFailure)));
    }
    return run.build();
  }
}
