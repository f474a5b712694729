package dev.deltarecords.databricks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.SyncReport;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a warehouse with the schema {@code dev.sales}, and an engine on it. */
abstract class OnStandIn {
  @TempDir Path folder;
  StandInWarehouse warehouse;
  Engine engine;

  @BeforeEach
  final void start() {
    warehouse = StandIns.withTables(folder);
    engine = DatabricksWarehouse.engine(warehouse.jdbcUrl());
  }

  @AfterEach
  final void stop() {
    if (warehouse != null) {
      engine.close();
      warehouse.close();
    }
  }

  final List<String> takeDdl() {
    return warehouse.takeStatements().stream().filter(StandIns::isDdl).toList();
  }

  final void assertSettled(Tables tables) {
    SyncReport plan = engine.plan(tables);
    assertThat(plan.tableChangeStates().values())
        .as(plan.render())
        .containsOnly(ChangeState.UNCHANGED);
    assertThat(plan.hasFailures()).as(plan.render()).isFalse();
  }

  /** Returns the only failure of a plan. */
  final Failure failureOf(DesiredTable.Builder table) {
    List<Failure> failures = engine.plan(StandIns.tables(table)).tableRuns().get(0).failures();
    assertThat(failures).hasSize(1);
    return failures.get(0);
  }
}
