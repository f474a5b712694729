package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import com.sun.management.ThreadMXBean;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.lineage.Lineages;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Runs jobs at two sizes, on one thread. Allocated bytes stand for memory: they bound what is kept.
 */
final class ScaleJob {
  private static final int ROUNDS = 15;

  private ScaleJob() {}

  /** Prepares a job of some size. */
  private interface Sized {
    Runnable prepare(int size) throws Exception;
  }

  static List<Result> run() throws Exception {
    return List.of(
        compare("Plan 10,000 tables", ScaleJob::plan),
        compare("Create a chain of 10,000 foreign keys in memory", ScaleJob::chain),
        compare("Plan a local table of 10,000 commits", ScaleJob::history),
        lineage());
  }

  private static Result compare(String job, Sized sized) throws Exception {
    Runnable large = sized.prepare(10_000);
    Runnable small = sized.prepare(1_000);
    return timed(job, large, small).also("memory", allocated(large) / allocated(small));
  }

  private static Result timed(String job, Runnable large, Runnable small) throws Exception {
    double[] times =
        SideBySide.medians(2 * ROUNDS, ROUNDS, round -> large.run(), round -> small.run());
    return Result.ratio(job + ", against 1,000", times[0], times[1]);
  }

  private static double allocated(Runnable job) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    job.run();
    return (double) (threads.getCurrentThreadAllocatedBytes() - before);
  }

  /** The analyser may use a thread of its own, so only its time is compared. */
  private static Result lineage() throws Exception {
    String large = widePlan(10_000);
    String small = widePlan(1_000);
    return timed(
        "Lineage of 10,000 columns", () -> Lineages.analyze(large), () -> Lineages.analyze(small));
  }

  private static String widePlan(int columns) {
    String catalyst = "{'class':'org.apache.spark.sql.catalyst.";
    String list =
        IntStream.range(0, columns)
            .mapToObj(
                i ->
                    "["
                        + catalyst
                        + "expressions.AttributeReference','num-children':0,'name':'c"
                        + i
                        + "','dataType':'integer','exprId':{'id':"
                        + i
                        + ",'jvmId':'a'}}]")
            .collect(joining(",", "[", "]"));
    return ("["
            + catalyst
            + "plans.logical.Project','num-children':1,'child':0,'projectList':"
            + list
            + "},"
            + catalyst
            + "plans.logical.LocalRelation','num-children':0,'output':"
            + list
            + "}]")
        .replace('\'', '"');
  }

  private static Runnable plan(int size) {
    Engine engine = new InMemoryCatalog().engine().withParallelism(1);
    engine.sync(Workload.tables(size, i -> Workload.table(i, 49)));
    Tables tables = Workload.tables(size, i -> Workload.table(i, 50));
    return () -> Measure.require(engine.plan(tables).hasChanges(), "Unexpected plan.");
  }

  private static Runnable chain(int size) {
    Tables tables =
        Workload.tables(
            size,
            i -> {
              DesiredTable.Builder table = Workload.table(i, 5).primaryKey(PrimaryKey.of("id"));
              return i + 1 == size
                  ? table
                  : table.foreignKey(ForeignKey.of("id", Workload.name(i + 1), "id"));
            });
    return () -> {
      InMemoryCatalog catalog = new InMemoryCatalog();
      // A reader that is not parallel keeps the work on this thread.
      Engine.of(name -> catalog.fetchState(name), catalog).sync(tables);
    };
  }

  /** The commits after the first are written by hand and have no checksums: the worst case. */
  private static Runnable history(int size) throws IOException {
    Path root = Measure.folder();
    Engine engine = LocalDelta.engine(root);
    Tables tables = Workload.tables(1, i -> Workload.table(i, 10));
    engine.sync(tables);
    for (int version = 1; version < size; version++) {
      Files.writeString(
          root.resolve(String.format(Locale.ROOT, "dev/bench/t0/_delta_log/%020d.json", version)),
          "{\"txn\":{\"appId\":\"bench\",\"version\":" + version + "}}\n");
    }
    return () ->
        Measure.require(
            engine.plan(tables).tableChangeStates().containsValue(ChangeState.UNCHANGED),
            "Unexpected plan.");
  }
}
