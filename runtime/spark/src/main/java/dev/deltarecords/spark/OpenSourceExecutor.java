package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.RegisterTable;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.SchemaStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.sql.internal.dialect.Dialect;
import dev.deltarecords.sql.internal.race.ExpectedState;
import dev.deltarecords.sql.internal.race.RaceErrors;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Runs DDL on open-source Spark, and reads the table to learn what a failure left behind. */
record OpenSourceExecutor(SparkSession spark, OpenSourceReader reader)
    implements Dialect.Executor, RowStore, SchemaStore {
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
  public boolean setsByItself(ObservedTable table, String property) {
    return Dialect.Executor.super.setsByItself(table, property)
        || SessionSettings.hasDefaultFor(spark, property);
  }

  @Override
  public boolean hasUnityCatalog() {
    return Scala.map(spark.conf().getAll()).containsValue("io.unitycatalog.spark.UCSingleCatalog");
  }

  @Override
  public List<Rule> rules() {
    return Stream.concat(
            Dialect.Executor.super.rules().stream(),
            Stream.<Rule>of(new SessionLimits(spark), new VersionLimits(spark, reader)))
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
    boolean applied;
    try {
      applied = run(statement);
    } catch (Exception e) {
      throw new StatementException(outcome(statement, before, e), SparkErrors.message(e), e);
    }
    if (!applied) {
      throw new StatementException(
          Outcome.LOST_RACE,
          "Rows with nulls were written to " + statement.target() + " meanwhile.");
    }
  }

  private boolean run(CompiledStatement statement) {
    if (statement.action() instanceof SetColumnNullability change && !change.nullable()) {
      return reader.tightening(statement.target(), change.path().column()).run(() -> {});
    }
    sessionFor(statement).sql(statement.sql());
    return true;
  }

  private SparkSession sessionFor(CompiledStatement statement) {
    Action action = statement.action();
    if (action instanceof FillColumns) {
      return SessionSettings.strict(spark);
    }
    if (action instanceof CreateTable create) {
      return SessionSettings.toCreate(spark, create.table());
    }
    return action instanceof RegisterTable
        ? spark
        : SessionSettings.toAlter(spark, reader.schema(statement.currentName()));
  }

  @Override
  public Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
    try {
      return Optional.of(Dialect.rehearse(rehearsal, this::counts));
    } catch (Exception e) {
      throw new ReadException(SparkErrors.message(e), e);
    }
  }

  private Map<String, Long> counts(String query) {
    Row row = SessionSettings.strict(spark).sql(query).collectAsList().get(0);
    return Stream.of(row.schema().fieldNames())
        .collect(toMap(label -> label, label -> row.getLong(row.fieldIndex(label))));
  }

  @Override
  public boolean batchesColumnComments() {
    return !Versions.isSpark3(spark);
  }

  @Override
  public boolean hasSchema(SchemaName schema) {
    return reader.hasSchema(schema);
  }

  @Override
  public String compileSchema(SchemaName schema, String comment) {
    return Dialect.createSchema(schema, comment);
  }

  @Override
  public void createSchema(String sql) {
    try {
      spark.sql(sql);
    } catch (Exception e) {
      throw new StatementException(
          e instanceof AnalysisException ? Outcome.REJECTED : Outcome.UNKNOWN,
          String.valueOf(e.getMessage()),
          e);
    }
  }

  private Outcome outcome(
      CompiledStatement statement, Optional<ObservedTable> before, Exception error) {
    String errorClass = error instanceof SparkThrowable classified ? errorClassOf(classified) : "";
    boolean race = RaceErrors.isRace(errorClass);
    // Only the first statement is compared with the whole table, so a later one may meet a change
    // by another writer that went unnoticed.
    if (RaceErrors.isLostCommit(errorClass)
        || RaceErrors.isBadRow(errorClass)
        || (race && statement.index() > 0)) {
      return Outcome.LOST_RACE;
    }
    // A fill leaves the definition as it was, even if it has committed.
    if (statement.action() instanceof FillColumns && !(error instanceof AnalysisException)) {
      return Outcome.UNKNOWN;
    }
    Outcome ifChanged = race ? Outcome.LOST_RACE : Outcome.UNKNOWN;
    try {
      return read(statement).equals(before) ? Outcome.REJECTED : ifChanged;
    } catch (ReadException e) {
      return ifChanged;
    }
  }

  @SuppressWarnings("deprecation") // Spark 3.5 has no getCondition.
  private static String errorClassOf(SparkThrowable error) {
    return requireNonNullElse(error.getErrorClass(), "");
  }

  private Optional<ObservedTable> read(CompiledStatement statement) {
    return ExpectedState.read(reader, statement.plan(), statement.action());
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
