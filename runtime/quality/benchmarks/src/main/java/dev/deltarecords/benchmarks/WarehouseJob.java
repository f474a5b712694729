package dev.deltarecords.benchmarks;

import dev.deltarecords.databricks.DatabricksWarehouse;
import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Plans 200 tables with no drift, through the real driver, at a stand-in that answers in 200 ms.
 */
final class WarehouseJob {
  private static final int TABLES = 200;

  /** The baseline is the same for each table, so a tenth of it is run. */
  private static final int SAMPLE = TABLES / 10;

  private static final int BASELINE_STATEMENTS = 6;

  private WarehouseJob() {}

  static List<Result> run() throws Exception {
    try (StandInWarehouse warehouse = StandInWarehouse.start(Measure.folder());
        Engine engine = DatabricksWarehouse.engine(warehouse.jdbcUrl())) {
      warehouse.sql("CREATE SCHEMA dev.bench");
      engine.sync(Workload.tables(1, i -> Workload.table(i, 10)));
      IntStream.range(1, TABLES).forEach(i -> warehouse.mirror("dev.bench.t0", "dev.bench.t" + i));
      warehouse.setLatency(Duration.ofMillis(200));
      double sample = plan(engine, SAMPLE);
      double all = plan(engine, TABLES);
      return List.of(
          Result.faster(
              "Warehouse: 200 tables, no drift, 200 ms a statement",
              all,
              serial(warehouse.jdbcUrl()) * TABLES / SAMPLE,
              30),
          ScaleJob.tenfold("Warehouse: 200 tables, against 20", all, sample));
    }
  }

  private static double plan(Engine engine, int count) throws Exception {
    Tables tables = Workload.tables(count, i -> Workload.table(i, 10));
    return Measure.median(
        0,
        3,
        round ->
            Measure.require(
                Set.copyOf(engine.plan(tables).tableChangeStates().values())
                    .equals(Set.of(ChangeState.UNCHANGED)),
                "Unexpected plan."));
  }

  /**
   * The stand-in takes as long over any statement, so the baseline sends the same one six times.
   */
  private static double serial(String url) throws Exception {
    try (Connection connection = DriverManager.getConnection(url)) {
      return Measure.median(
          0,
          1,
          round -> {
            for (int i = 0; i < SAMPLE * BASELINE_STATEMENTS; i++) {
              describe(connection, i / BASELINE_STATEMENTS);
            }
          });
    }
  }

  private static void describe(Connection connection, int table) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows =
            statement.executeQuery(
                "DESCRIBE TABLE EXTENDED `dev`.`bench`.`t" + table + "` AS JSON")) {
      Measure.require(rows.next(), "No answer.");
    }
  }
}
