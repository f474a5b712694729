package dev.deltarecords.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.lineage.Lineages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Analyses a corpus of plans. Both sides start from unzipped bytes, so neither hides behind I/O.
 */
@State(Scope.Benchmark)
public class LineageJob {
  private final ObjectMapper jackson = new ObjectMapper();
  private final List<byte[]> plans = new ArrayList<>();

  private static Path corpus() {
    return Path.of(System.getProperty("corpora.dir"), "lineage");
  }

  /** Loads the corpus. */
  @Setup
  public void load() throws IOException {
    for (Path file : LineageFile.plansIn(corpus())) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        plans.add(in.readAllBytes());
      }
    }
  }

  /** The job. */
  @Benchmark
  public void analyse(Blackhole results) {
    plans.forEach(plan -> results.consume(Lineages.analyze(plan)));
  }

  /** The baseline. */
  @Benchmark
  public void parse(Blackhole results) throws IOException {
    for (byte[] plan : plans) {
      results.consume(jackson.readTree(plan));
    }
  }

  static List<Result> run() throws Exception {
    if (!Files.isDirectory(corpus())) {
      System.err.println("Skipped lineage: give a folder with lineage/*.json.gz as -Dcorpora.dir.");
      return List.of();
    }
    return List.of(
        Result.atMost(
            "Lineage of " + LineageFile.plansIn(corpus()).size() + " plans",
            time("analyse"),
            time("parse"),
            2));
  }

  private static double time(String method) throws Exception {
    return Measure.jmh(LineageJob.class, method, UnaryOperator.identity())
        .getPrimaryResult()
        .getScore();
  }
}
