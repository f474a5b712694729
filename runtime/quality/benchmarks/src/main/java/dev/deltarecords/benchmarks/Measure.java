package dev.deltarecords.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    Stream.of("project.root", "corpora.dir", "seaweedfs", "python", "gradle")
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

  /** Runs a process, and returns the numbers that it printed. */
  static double[] numbersFrom(ProcessBuilder process) throws IOException, InterruptedException {
    Path out = folder().resolve("out");
    finish(process.redirectOutput(out.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT));
    return Files.readAllLines(out).stream().mapToDouble(Double::parseDouble).toArray();
  }

  /** Returns the program that a system property names, or says that a job is skipped without it. */
  static Optional<String> program(String property, String what) {
    Optional<String> path =
        Optional.of(System.getProperty(property, "")).filter(given -> !given.isEmpty());
    if (path.isEmpty()) {
      System.err.println("Skipped a job: give the path of " + what + " as -D" + property + ".");
    }
    return path;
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
