package dev.deltarecords.benchmarks;

import java.time.Duration;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Reports the CPU time of the whole process per operation, the collector's threads included. */
public final class CpuTime implements InternalProfiler {
  static final String LABEL = "cpu";

  private Duration start = Duration.ZERO;

  @Override
  public String getDescription() {
    return "Process CPU time";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    start = used();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double millis = used().minus(start).toNanos() / 1e6;
    return List.of(
        new ScalarResult(
            LABEL, millis / result.getMetadata().getAllOps(), "ms/op", AggregationPolicy.AVG));
  }

  static Duration used() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
