package dev.deltarecords.databricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.deltarecords.databricks.standin.Fault;
import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Lets each statement of a sync meet each fault. The cases of one fault run side by side, each in a
 * schema and through a server of its own.
 */
class FaultsTest extends OnStandIn {
  private static final Duration SECOND = Duration.ofSeconds(1);
  private static final Set<Fault> RESENT = EnumSet.of(Fault.RATE_LIMITED, Fault.UNAVAILABLE);

  private final AtomicInteger schemas = new AtomicInteger();

  /** A statement with its schema left out, and how many like it come first. */
  private record Target(String sql, int skipped) {}

  /** Prepares a schema, and returns the declarations to sync there. */
  private interface Scenario extends Function<SchemaName, Tables> {}

  private Scenario tagging() {
    warehouse.sql("CREATE TABLE dev.sales.model (id BIGINT NOT NULL) USING DELTA");
    return schema -> {
      warehouse.mirror("dev.sales.model", schema + ".t");
      warehouse.sql("ALTER TABLE " + schema + ".t SET TAGS ('kept' = '1')");
      warehouse.sql("ALTER TABLE " + schema + ".t ALTER COLUMN id SET TAGS ('kept' = '1')");
      warehouse.sql("ALTER TABLE " + schema + ".t ADD CONSTRAINT pk PRIMARY KEY (id)");
      warehouse.sql(
          "ALTER TABLE "
              + schema
              + ".t ADD CONSTRAINT fk FOREIGN KEY (id) REFERENCES "
              + schema
              + ".t (id)");
      return Tables.of(
          DesiredTable.builder(schema.table("t"))
              .column(StandIns.ID.withTag("kept", "1").withTag("new", "2"))
              .tag("kept", "1")
              .tag("new", "2")
              .primaryKey(PrimaryKey.of("id"))
              .foreignKey(ForeignKey.of("id", schema.table("t"), "id"))
              .build());
    };
  }

  /** Statements that fail if they are run twice. */
  private Tables building(SchemaName schema) {
    warehouse.sql("CREATE TABLE " + schema + ".old (id BIGINT NOT NULL) USING DELTA");
    return StandIns.tables(
        DesiredTable.builder(schema.table("old"))
            .column(StandIns.ID)
            .column(Column.of("added", ScalarType.INT))
            .primaryKey(PrimaryKey.of("id")),
        DesiredTable.builder(schema.table("fresh")).column(StandIns.ID));
  }

  @ParameterizedTest
  @EnumSource(
      mode = EXCLUDE,
      names = {"TRUNCATED", "ROW_MISSING"})
  void aLastingFaultIsReportedTruthfully(Fault fault) {
    Scenario tagging = tagging();
    Scenario building = this::building;
    List<Runnable> cases = new ArrayList<>();
    targets(tagging, sql -> true)
        .forEach(target -> cases.add(() -> failsAt(tagging, target, fault)));
    targets(building, StandIns::isDdl)
        .forEach(target -> cases.add(() -> failsAt(building, target, fault)));
    assertThat(cases).hasSize(7 + 2 + 2 + 3);
    StandIns.inParallel(cases, Runnable::run);
  }

  @ParameterizedTest
  @EnumSource(names = {"TRUNCATED", "ROW_MISSING"})
  void aShortAnswerIsNeverBelieved(Fault fault) {
    Scenario tagging = tagging();
    StandIns.inParallel(
        targets(tagging, sql -> !StandIns.isDdl(sql)), target -> failsAt(tagging, target, fault));
  }

  @ParameterizedTest
  @EnumSource(names = {"RATE_LIMITED", "UNAVAILABLE", "DROPPED"})
  void aPassingFaultIsOvercome(Fault fault) {
    Tables tables = tagging().apply(StandIns.SALES);
    Set<String> seen = ConcurrentHashMap.newKeySet();
    warehouse.setFaults(
        sql -> (RESENT.contains(fault) || !StandIns.isDdl(sql)) && seen.add(sql) ? fault : null);

    assertThat(engine.sync(tables).tableChangeStates().values())
        .containsExactly(ChangeState.APPLIED);
    assertSettled(tables);
  }

  @Test
  void aSilentServerLeavesTheOutcomeUnknown() {
    Tables tables = tagging().apply(StandIns.SALES);
    SyncListener slowDown =
        new SyncListener() {
          @Override
          public void statementApplied(TableName table, String sql) {
            warehouse.setLatency(Duration.ofMinutes(10));
          }
        };
    try (Engine impatient = DatabricksWarehouse.engine(warehouse.jdbcUrl() + ";socketTimeout=2")) {
      assertThatThrownBy(() -> impatient.withListener(slowDown).sync(tables))
          .hasMessageContaining("outcome of statement 2 is unknown");
    }
    assertThat(takeDdl()).hasSize(2);
  }

  private SchemaName newSchema() {
    SchemaName schema = SchemaName.parse("dev.case" + schemas.incrementAndGet());
    warehouse.sql("CREATE SCHEMA " + schema);
    return schema;
  }

  /** Finds a scenario's statements by running it undisturbed. */
  private List<Target> targets(Scenario scenario, Predicate<String> wanted) {
    SchemaName schema = newSchema();
    engine.sync(scenario.apply(schema));
    Map<String, Integer> seen = new HashMap<>();
    return warehouse.takeStatements().stream()
        .filter(wanted)
        .map(sql -> sql.replace(schema.schema(), ""))
        .map(sql -> new Target(sql, seen.merge(sql, 1, Integer::sum) - 1))
        .toList();
  }

  private void failsAt(Scenario scenario, Target target, Fault fault) {
    SchemaName schema = newSchema();
    Tables tables = scenario.apply(schema);
    AtomicInteger sends = new AtomicInteger();
    try (StandInWarehouse faulty = warehouse.sibling();
        Engine subject =
            new JdbcSession(
                    Connectors.of(faulty.jdbcUrl(), new Properties()),
                    new JdbcSession.Timeouts(SECOND, SECOND))
                .engine()) {
      Map<TableName, List<String>> needed = subject.plan(tables).plannedSqlStatements();
      faulty.setFaults(
          sql ->
              sql.replace(schema.schema(), "").equals(target.sql())
                      && sends.getAndIncrement() >= target.skipped()
                  ? fault
                  : null);

      SyncFailedException failed =
          catchThrowableOfType(SyncFailedException.class, () -> subject.sync(tables));
      assertThat(failed).as("%s at %s", fault, target).isNotNull();
      SyncReport report = failed.report();
      assertThat(List.of(StandIns.stackTrace(failed), report.toJson(), report.renderDiff()))
          .noneMatch(text -> text.contains(StandInWarehouse.TOKEN));
      boolean ddl = StandIns.isDdl(target.sql());
      if (ddl) {
        assertThat(sends).as("sends of %s", target).hasValue(RESENT.contains(fault) ? 4 : 1);
      }
      assertThat(faulty.cancellations()).isEqualTo(fault.name().startsWith("STALLED") ? 1 : 0);

      faulty.setFaults(sql -> null);
      Map<TableName, List<String>> left = subject.plan(tables).plannedSqlStatements();
      for (TableRun run : report.tableRuns()) {
        boolean hit = ddl && run.hasFailures();
        boolean unknown =
            run.failures().stream()
                .anyMatch(
                    failure ->
                        failure instanceof ExecutionFailure execution
                            && execution.outcomeUnknown());
        assertThat(unknown).as(report.render()).isEqualTo(hit && fault != Fault.UNAUTHORIZED);
        int landed =
            run.execution().map(Execution::applied).orElse(0)
                + (hit && fault.name().endsWith("AFTER_RUNNING") ? 1 : 0);
        List<String> all = needed.get(run.name());
        assertThat(left.getOrDefault(run.name(), List.of()))
            .as(report.render())
            .isEqualTo(all.subList(landed, all.size()));
      }
      subject.sync(tables);
      assertSettled(tables);
    }
  }
}
