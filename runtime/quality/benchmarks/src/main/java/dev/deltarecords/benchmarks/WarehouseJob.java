package dev.deltarecords.benchmarks;

import dev.deltarecords.databricks.DatabricksWarehouse;
import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Plans tables with no drift through the real driver, and counts what reaches the stand-in. */
final class WarehouseJob {
  private static final int TABLES = 200;

  private WarehouseJob() {}

  static List<Result> run() throws Exception {
    try (StandInWarehouse warehouse = StandInWarehouse.start(Measure.folder());
        Engine engine = DatabricksWarehouse.engine(warehouse.jdbcUrl())) {
      warehouse.sql("CREATE SCHEMA dev.bench");
      engine.sync(Workload.tables(1, i -> Workload.table(i, 10)));
      IntStream.range(1, TABLES).forEach(i -> warehouse.mirror("dev.bench.t0", "dev.bench.t" + i));
      // Statements have to last a while to overlap.
      warehouse.setLatency(Duration.ofMillis(200));
      return List.of(plan(warehouse, engine, TABLES / 10), plan(warehouse, engine, TABLES));
    }
  }

  private static Result plan(StandInWarehouse warehouse, Engine engine, int count) {
    warehouse.takeStatements();
    warehouse.takeMostAtOnce();
    SyncReport report = engine.plan(Workload.tables(count, i -> Workload.table(i, 10)));
    Measure.require(
        Set.copyOf(report.tableChangeStates().values()).equals(Set.of(ChangeState.UNCHANGED)),
        "Unexpected plan.");
    return Result.plain(
        "Warehouse: plan " + count + " tables, no drift",
        warehouse.takeStatements().size()
            + " statements, up to "
            + warehouse.takeMostAtOnce()
            + " at once");
  }
}
