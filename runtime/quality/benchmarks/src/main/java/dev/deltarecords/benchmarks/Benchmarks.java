package dev.deltarecords.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The one command. Each job runs in a JVM of its own, so that none warms or slows another. */
public final class Benchmarks {
  private static final Map<String, Callable<List<Result>>> JOBS = jobs();

  private Benchmarks() {}

  private static Map<String, Callable<List<Result>>> jobs() {
    Map<String, Callable<List<Result>>> jobs = new LinkedHashMap<>();
    jobs.put("process", ProcessJob::besideDeltaRs);
    jobs.put("fresh", FreshJob::run);
    jobs.put("compile", CompileJob::run);
    jobs.put("gradle", GradleJob::run);
    jobs.put("spark-process", ProcessJob::besideSpark);
    jobs.put("local", LocalJob::run);
    jobs.put("warehouse", WarehouseJob::run);
    jobs.put("plan", PlanJob::run);
    jobs.put("lineage", LineageJob::run);
    jobs.put("scale", ScaleJob::run);
    jobs.put("s3", S3Job::run);
    jobs.put("parquet", RowsJob::besideParquet);
    jobs.put("spark", RowsJob::besideSpark);
    jobs.put("encoder", RowsJob::encoder);
    jobs.put("heap", HeapJob::run);

    return jobs;
  }

  /** Takes "all", or the names of jobs joined by commas. */
  public static void main(String[] args) throws Exception {
    List<String> names =
        args[0].equals("all") ? List.copyOf(JOBS.keySet()) : List.of(args[0].split(",", -1));
    if (!JOBS.keySet().containsAll(names)) {
      System.err.println("The jobs are " + JOBS.keySet() + ".");
      System.exit(2);
    }
    if (args.length == 2) {
      requireNonNull(JOBS.get(names.get(0))).call().forEach(System.out::println);
      // Spark leaves threads behind.
      System.exit(0);
    }
    System.out.println(Result.HEADER);
    for (String name : names) {
      ProcessBuilder process = Measure.java(Benchmarks.class, name, "forked").inheritIO();
      if (List.of("parquet", "spark", "encoder").contains(name)) {
        process.command().addAll(1, SideBySide.FIXED_HEAP);
      }
      Measure.finish(process);
    }
  }
}
