package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.examples.tpch.Schema;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Creates the TPC-H tables in a new folder, from the start of a process to its end. */
public final class ProcessJob {
  private static final String SEPARATOR = ";\n";
  private static final Duration WAIT_FOR_ARCHIVE = Duration.ofSeconds(15);

  private ProcessJob() {}

  static List<Result> run() throws Exception {
    Path cache = Measure.folder();
    // The first run leaves a job in the background, which writes the class archive.
    apply(cache.toString());
    Thread.sleep(WAIT_FOR_ARCHIVE.toMillis());
    double archived = Measure.median(1, 7, round -> apply(cache.toString()));
    double plain = Measure.median(1, 7, round -> apply("off"));

    Path script =
        Files.writeString(
            cache.resolve("tpch.sql"),
            Schema.plan(LocalDelta.engine(Measure.folder()))
                .plannedSqlStatements()
                .values()
                .stream()
                .flatMap(List::stream)
                .collect(joining(SEPARATOR)));
    double spark =
        Measure.median(
            0,
            3,
            round -> Measure.finish(Measure.java(ProcessJob.class, script.toString()).inheritIO()));
    return List.of(
        Result.faster("Whole process: apply TPC-H", archived, spark, 20),
        Result.faster("The same on a first run, with no class archive", plain, spark, 20));
  }

  private static void apply(String cache) throws Exception {
    Path root = Path.of(System.getProperty("project.root"));
    Path warehouse = Measure.folder();
    ProcessBuilder process =
        new ProcessBuilder(
            root.resolve("runtime/cli/target/delta-records/bin/delta-records").toString(),
            "apply",
            "--yes",
            "--classpath",
            root.resolve("examples/target/classes").toString(),
            "--package",
            Schema.class.getPackageName(),
            "--target",
            "local:" + warehouse);
    process
        .environment()
        .putAll(Map.of("DELTA_RECORDS_CACHE", cache, "JAVA_HOME", System.getProperty("java.home")));
    Measure.finish(
        process
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT));
    Measure.require(
        Files.exists(warehouse.resolve("dev/tpch/lineitem/_delta_log")), "Nothing was created.");
  }

  /** The baseline: a Spark program that runs a file of statements. */
  public static void main(String[] args) throws IOException {
    Path folder = Measure.folder();
    SparkSession spark = LocalSpark.start(folder);
    for (String sql : Files.readString(Path.of(args[0])).split(SEPARATOR, -1)) {
      spark.sql(LocalSpark.byPath(sql, folder));
    }
    spark.stop();
  }
}
