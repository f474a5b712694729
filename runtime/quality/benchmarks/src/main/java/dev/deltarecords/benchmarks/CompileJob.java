package dev.deltarecords.benchmarks;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles records in a javac process, with the processor and with none. */
final class CompileJob {
  private CompileJob() {}

  static List<Result> run() throws Exception {
    double[] small = compile(100);
    double[] large = compile(1_000);
    return List.of(
        Result.ratio("Compile 100 tables, against plain javac", small[0], small[1]),
        Result.atMost("Compile 1,000 tables", large[0], large[1], 3));
  }

  private static double[] compile(int count) throws Exception {
    Path folder = Measure.folder();
    Path sources =
        Files.write(
            folder.resolve("sources"),
            RecordSources.write(folder, count).stream().map(RecordSources::quoted).toList());
    return SideBySide.medians(0, 5, round -> javac(sources, true), round -> javac(sources, false));
  }

  private static void javac(Path sources, boolean process) throws Exception {
    String classPath = String.join(File.pathSeparator, RecordSources.jars());
    Path classes = Measure.folder();
    List<String> command =
        new ArrayList<>(List.of(Measure.tool("javac"), "-cp", classPath, "-d", classes.toString()));
    command.addAll(
        process
            ? List.of("-processorpath", classPath, "@" + sources)
            : List.of("-proc:none", "@" + sources));
    Measure.finish(new ProcessBuilder(command).inheritIO());
    Measure.require(
        Files.exists(classes.resolve("bench/Schema.class")) == process,
        "The processor did not run as intended.");
  }
}
