package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.benchmarks.SideBySide.Timing;
import dev.deltarecords.examples.tpch.Schema;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;

/** Creates the TPC-H tables in a new folder, from the start of a process to its end. */
public final class ProcessJob {
  private static final String SEPARATOR = ";\n";

  private ProcessJob() {}

  static List<Result> besideDeltaRs() throws Exception {
    Optional<DeltaRs> peer = DeltaRs.find();
    if (peer.isEmpty()) {
      return List.of();
    }
    Path caches = Measure.folder();
    Path metadata = DeltaRs.metadataIn(apply(caches.resolve("usual")));
    BareProcess bare = BareProcess.of(metadata);
    Path archive = Measure.folder().resolve("bare.jsa");
    bare.run("-XX:ArchiveClassesAtExit=" + archive);
    List<Timing> times =
        SideBySide.time(
            1,
            11,
            round -> awaitArchives(caches),
            round -> apply(caches.resolve("usual")),
            round -> apply(caches.resolve("empty-" + round)),
            round -> Measure.finish(peer.get().process("process", metadata)),
            round -> bare.run("-Xshare:on", "-XX:SharedArchiveFile=" + archive),
            round -> bare.run());
    double baseline = times.get(2).wall();
    return List.of(
        Result.atMost(
            "Whole process: eight new tables, against delta-rs",
            times.get(0).wall(),
            baseline,
            1.5),
        Result.ratio("Only its eight commits", times.get(3).wall(), baseline),
        Result.atMost("Whole process, on a first run", times.get(1).wall(), baseline, 3),
        Result.ratio("Only its eight commits, on a first run", times.get(4).wall(), baseline));
  }

  static List<Result> besideSpark() throws Exception {
    Path caches = Measure.folder();
    Path script =
        Files.writeString(
            Measure.folder().resolve("tpch.sql"),
            Schema.plan(LocalDelta.engine(Measure.folder()))
                .plannedSqlStatements()
                .values()
                .stream()
                .flatMap(List::stream)
                .collect(joining(SEPARATOR)));
    List<Timing> times =
        SideBySide.time(
            1,
            3,
            round -> awaitArchives(caches),
            round -> apply(caches.resolve("usual")),
            round -> Measure.finish(Measure.java(ProcessJob.class, script.toString()).inheritIO()));
    return List.of(
        Result.faster(
            "Whole process: eight new tables, against Spark",
            times.get(0).wall(),
            times.get(1).wall()));
  }

  /** A first run is followed by a job in the background, which must not slow the next side. */
  private static void awaitArchives(Path caches) throws Exception {
    for (int tries = 0; ; tries++) {
      try (Stream<Path> folders =
          Files.find(caches, 2, (path, any) -> path.toString().matches(".*classes-\\d+"))) {
        if (folders.allMatch(
            folder ->
                Stream.of("classes.jsa", "classes.aot")
                    .map(folder::resolve)
                    .anyMatch(Files::exists))) {
          return;
        }
      }
      Measure.require(tries < 300, "No class archive was written.");
      Thread.sleep(200);
    }
  }

  /** Returns the new warehouse. */
  private static Path apply(Path cache) throws Exception {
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
        .putAll(
            Map.of(
                "DELTA_RECORDS_CACHE",
                cache.toString(),
                "JAVA_HOME",
                System.getProperty("java.home")));
    Measure.finish(
        process
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT));
    Measure.require(
        Files.exists(warehouse.resolve("dev/tpch/lineitem/_delta_log")), "Nothing was created.");
    return warehouse;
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
