package dev.deltarecords.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.memory.InMemoryCatalog;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Plans 10,000 tables of 50 columns against the in-memory catalog. */
@State(Scope.Benchmark)
public class PlanJob {

  /** How many columns each table is to gain. */
  @Param({"0", "1"})
  public int added;

  private final Engine engine = new InMemoryCatalog().engine();
  private Tables tables = Tables.of();

  /** Fills the catalog. */
  @Setup
  public void fill() {
    engine.sync(
        Workload.tables(
            10_000, i -> Workload.table(i, 50 - added).primaryKey(PrimaryKey.of("id"))));
    tables = Workload.tables(10_000, i -> Workload.table(i, 50).primaryKey(PrimaryKey.of("id")));
    Measure.require(plan().plannedSqlStatements().size() == 10_000 * added, "Unexpected plan.");
  }

  /** The job. */
  @Benchmark
  public SyncReport plan() {
    return engine.plan(tables);
  }

  static List<Result> run() throws Exception {
    return List.of(result("0", "no drift"), result("1", "each gaining a column"));
  }

  private static Result result(String added, String label) throws Exception {
    var results =
        Measure.jmh(
                PlanJob.class,
                "plan",
                options -> options.param("added", added).addProfiler(CpuTime.class))
            .getSecondaryResults();
    return Result.plain(
        "Plan 10,000 tables, " + label,
        Result.time(requireNonNull(results.get(CpuTime.LABEL)).getScore()) + " of CPU");
  }
}
