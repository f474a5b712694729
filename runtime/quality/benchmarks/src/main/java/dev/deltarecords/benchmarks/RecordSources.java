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

/** The source files of a project with many tables of 50 columns, and the jars to compile them. */
final class RecordSources {
  private static final List<String> TYPES =
      List.of("Integer", "String", "Double", "LocalDate", "Instant");

  private RecordSources() {}

  /** Writes the package {@code bench} under a folder, and returns its files. */
  static List<Path> write(Path root, int count) throws IOException {
    List<Path> files = new ArrayList<>();
    files.add(
        Files.writeString(
            Files.createDirectories(root.resolve("bench")).resolve("package-info.java"),
            "@dev.deltarecords.annotations.DeltaSchema(catalog = \"dev\", schema = \"bench\")\npackage bench;\n"));
    for (int i = 0; i < count; i++) {
      files.add(writeRecord(root, i, "id"));
    }
    return files;
  }

  static Path writeRecord(Path root, int number, String key) throws IOException {
    String columns =
        IntStream.range(1, 50)
            .mapToObj(c -> ",\n    " + TYPES.get(c % TYPES.size()) + " c" + c)
            .collect(joining());
    return Files.writeString(
        root.resolve("bench/T" + number + ".java"),
        "package bench;\n\nimport dev.deltarecords.annotations.*;\nimport java.time.*;\n\n@DeltaTable\npublic record T"
            + number
            + "(\n    @PrimaryKey long "
            + key
            + columns
            + ") {}\n");
  }

  /** Only what a user's build would have: Spark's jars would slow both sides down. */
  static List<String> jars() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(
            entry ->
                entry.matches(
                    ".*(delta-records-(annotations|processor|domain|engine)|jspecify)[^/\\\\]*"))
        .toList();
  }

  /** Quotes a path for javac's argument files and for Gradle. */
  static String quoted(Object path) {
    return "\"" + path.toString().replace('\\', '/') + "\"";
  }
}
