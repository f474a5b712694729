package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.dialect.Dialect;
import dev.deltarecords.sql.internal.race.ExpectedState;
import dev.deltarecords.sql.internal.race.RaceErrors;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.SparkSession;

/** Runs DDL on open-source Spark, and reads the table to learn what a failure left behind. */
record OpenSourceExecutor(SparkSession spark, OpenSourceReader reader)
    implements Dialect.Executor, RowStore {
  @Override
  public Dialect dialect() {
    return Dialect.spark(List.copyOf(LocalWarehouseCatalog.rootsOf(spark).keySet()));
  }

  @Override
  public String backendName(Collection<SchemaName> schemas) {
    return Dialect.spark(
            schemas.stream()
                .map(SchemaName::catalog)
                .distinct()
                .sorted()
                .filter(LocalWarehouseCatalog.rootsOf(spark)::containsKey)
                .toList())
        .backendName();
  }

  @Override
  public String location() {
    return Stream.concat(
            Stream.of(spark.conf().get("spark.sql.warehouse.dir", "")),
            LocalWarehouseCatalog.rootsOf(spark).values().stream())
        .collect(joining(","));
  }

  @Override
  public List<Rule> rules() {
    return Stream.concat(
            Dialect.Executor.super.rules().stream(), Stream.<Rule>of(new SessionLimits(spark)))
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
    if (!ExpectedState.holds(statement, before)) {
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
    // Only the first statement is compared with the whole table, so a later one may meet a change
    // by another writer that went unnoticed.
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
    return ExpectedState.read(reader, statement.target());
  }

  @Override
  public boolean append(Append append) {
    return new SessionRows(spark, reader).append(append);
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    return new SessionRows(spark, reader).read(query);
  }

  @Override
  public boolean supportsParallelWrites() {
    return true;
  }
}
