package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.internal.rule.Refusals;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.Dialect;
import dev.deltarecords.sql.internal.DialectExecutor;
import dev.deltarecords.sql.internal.Premises;
import dev.deltarecords.sql.internal.RaceErrors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.SparkSession;

/** Runs DDL on open-source Spark, and looks at the table to learn what a failure left behind. */
record OpenSourceExecutor(SparkSession spark, OpenSourceReader reader) implements DialectExecutor {
  @Override
  public Dialect dialect() {
    return Dialect.SPARK;
  }

  @Override
  public List<Rule> rules() {
    Rule insideWarehouse =
        Refusals.each(
            ValidationFailure.NOT_SUPPORTED_BY_BACKEND,
            CreateTable.class,
            (diff, create) ->
                !create.table().location().isEmpty()
                    && LocalWarehouseCatalog.rootOf(spark, create.table().name().catalog())
                        .isPresent(),
            (diff, create) ->
                "A local warehouse keeps every table inside its own folder. Remove @DeltaTable(location = ...), or use another catalog.");
    return Stream.concat(DialectExecutor.super.rules().stream(), Stream.of(insideWarehouse))
        .toList();
  }

  @Override
  public void execute(CompiledStatement statement) {
    Optional<ObservedTable> before;
    try {
      before = read(statement);
    } catch (ReadException e) {
      throw new StatementException(
          Outcome.REJECTED, String.valueOf(e.getMessage()), requireNonNullElse(e.getCause(), e));
    }
    if (!Premises.hold(statement, before)) {
      throw new StatementException(
          Outcome.LOST_RACE, statement.target() + " has changed since it was read.");
    }
    try {
      spark.sql(statement.sql());
    } catch (Exception e) {
      throw new StatementException(
          outcome(statement, before, e), String.valueOf(e.getMessage()), e);
    }
  }

  private Outcome outcome(
      CompiledStatement statement, Optional<ObservedTable> before, Exception error) {
    String errorClass =
        error instanceof SparkThrowable classified
            ? requireNonNullElse(classified.getCondition(), "")
            : "";
    boolean race = RaceErrors.isRace(errorClass);
    // Before a later statement, a rival may have changed the table in ways that were not looked
    // for.
    if (RaceErrors.isLostCommit(errorClass) || (race && statement.index() > 0)) {
      return Outcome.LOST_RACE;
    }
    Outcome ifChanged = race ? Outcome.LOST_RACE : Outcome.UNKNOWN;
    try {
      return read(statement).equals(before) ? Outcome.REJECTED : ifChanged;
    } catch (ReadException e) {
      return ifChanged;
    }
  }

  private Optional<ObservedTable> read(CompiledStatement statement) {
    return Premises.read(reader, statement.target());
  }

  @Override
  public boolean supportsParallelWrites() {
    return true;
  }
}
