package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles records of 50 columns in a javac process, with the processor and with none. */
final class CompileJob {
  private static final List<String> TYPES =
      List.of("Integer", "String", "Double", "LocalDate", "Instant");

  private CompileJob() {}

  static List<Result> run() throws Exception {
    Path records = records(1_000);
    double ours = javac(records, true);
    return List.of(
        Result.atMost("Compile 1,000 tables", ours, javac(records, false), 2),
        ScaleJob.tenfold("Compile 1,000 tables, against 100", ours, javac(records(100), true)));
  }

  /** Writes the sources, and returns a file that lists them. */
  private static Path records(int count) throws IOException {
    Path folder = Files.createDirectories(Measure.folder().resolve("bench"));
    List<Path> files = new ArrayList<>();
    files.add(
        Files.writeString(
            folder.resolve("package-info.java"),
            "@dev.deltarecords.annotations.DeltaSchema(catalog = \"dev\", schema = \"bench\")\npackage bench;\n"));
    for (int i = 0; i < count; i++) {
      String columns =
          IntStream.range(1, 50)
              .mapToObj(c -> ",\n    " + TYPES.get(c % TYPES.size()) + " c" + c)
              .collect(joining());
      files.add(
          Files.writeString(
              folder.resolve("T" + i + ".java"),
              "package bench;\n\nimport dev.deltarecords.annotations.*;\nimport java.time.*;\n\n@DeltaTable\npublic record T"
                  + i
                  + "(\n    @PrimaryKey long id"
                  + columns
                  + ") {}\n"));
    }
    return Files.write(
        folder.resolve("sources"),
        files.stream().map(file -> "\"" + file.toString().replace('\\', '/') + "\"").toList());
  }

  private static double javac(Path sources, boolean process) throws Exception {
    // Only what a user's build would have: Spark's jars would slow both sides down.
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(
                entry ->
                    entry.matches(
                        ".*(delta-records-(annotations|processor|domain|engine)|javapoet|jspecify)[^/\\\\]*"))
            .collect(joining(File.pathSeparator));
    return Measure.median(
        0,
        3,
        round -> {
          Path classes = Measure.folder();
          List<String> command =
              new ArrayList<>(
                  List.of(Measure.tool("javac"), "-cp", classPath, "-d", classes.toString()));
          command.addAll(
              process
                  ? List.of("-processorpath", classPath, "@" + sources)
                  : List.of("-proc:none", "@" + sources));
          Measure.finish(new ProcessBuilder(command).inheritIO());
          Measure.require(
              Files.exists(classes.resolve("bench/Schema.class")) == process,
              "The processor did not run as intended.");
        });
  }
}
