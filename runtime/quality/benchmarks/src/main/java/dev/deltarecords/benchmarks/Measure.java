package dev.deltarecords.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Ways to time things, and to check that what was timed really happened. */
final class Measure {
  private Measure() {}

  /** One round of work. */
  interface Round {
    void run(int round) throws Exception;
  }

  /** Returns the median wall time in milliseconds, after rounds that are not counted. */
  static double median(int warmUp, int measured, Round work) throws Exception {
    double[] times = new double[measured];
    for (int round = 0; round < warmUp + measured; round++) {
      long start = System.nanoTime();
      work.run(round);
      times[Math.max(0, round - warmUp)] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times);
    return times[measured / 2];
  }

  /** Runs one JMH benchmark method in a fork with a 1 GB heap. */
  static RunResult jmh(Class<?> type, String method, UnaryOperator<ChainedOptionsBuilder> more)
      throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(type.getName() + "." + method + "$")
            .forks(1)
            .jvmArgsAppend("-Xms1g", "-Xmx1g")
            .warmupIterations(5)
            .warmupTime(TimeValue.seconds(2))
            .measurementIterations(5)
            .measurementTime(TimeValue.seconds(2))
            .timeUnit(TimeUnit.MILLISECONDS)
            .mode(Mode.AverageTime)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    return new Runner(more.apply(options).build()).runSingle();
  }

  static ProcessBuilder java(Class<?> main, String... args) {
    List<String> command =
        new ArrayList<>(List.of(tool("java"), "-cp", System.getProperty("java.class.path")));
    Stream.of("project.root", "corpora.dir", "seaweedfs")
        .forEach(key -> command.add("-D" + key + "=" + System.getProperty(key, "")));
    command.add(main.getName());
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }

  static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  static void finish(ProcessBuilder process) throws IOException, InterruptedException {
    require(
        process.start().waitFor() == 0,
        "A process failed: " + process.command().get(process.command().size() - 1));
  }

  static void require(boolean holds, String complaint) {
    if (!holds) {
      throw new IllegalStateException(complaint);
    }
  }

  /**
   * Returns a new folder in the working directory, which is on a real disk where /tmp may not be.
   */
  static Path folder() throws IOException {
    return Files.createTempDirectory(Path.of("").toAbsolutePath(), "run-");
  }
}
