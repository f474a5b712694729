package dev.deltarecords.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Renames a component in one record of 1,000, and has a running Gradle daemon compile again. */
record GradleJob(String gradle, Path home, Path project, boolean process) {
  static List<Result> run() throws Exception {
    Optional<String> gradle = Measure.program("gradle", "Gradle");
    if (gradle.isEmpty()) {
      return List.of();
    }
    GradleJob ours = new GradleJob(gradle.get(), Measure.folder(), Measure.folder(), true);
    GradleJob plain = new GradleJob(gradle.get(), Measure.folder(), Measure.folder(), false);
    try {
      ours.create();
      plain.create();
      double[] times = SideBySide.medians(5, 11, ours::edit, plain::edit);
      return List.of(
          Result.atMost(
              "Gradle: recompile after one record of 1,000 changes", times[0], times[1], 2));
    } finally {
      ours.call("--stop");
      plain.call("--stop");
    }
  }

  private void create() throws Exception {
    String jars =
        RecordSources.jars().stream()
            .map(RecordSources::quoted)
            .collect(joining(", ", "(files(", "))\n"));
    Files.writeString(project.resolve("settings.gradle"), "");
    Files.writeString(
        project.resolve("build.gradle"),
        "plugins { id 'java' }\ndependencies {\nimplementation"
            + jars
            + (process ? "annotationProcessor" + jars : "")
            + "}\n");
    RecordSources.write(project.resolve("src/main/java"), 1_000);
    call("compileJava");
  }

  private void edit(int round) throws Exception {
    String key = "key" + round;
    RecordSources.writeRecord(project.resolve("src/main/java"), 500, key);
    call("compileJava");
    Path compiled =
        project.resolve("build/classes/java/main/bench/T500" + (process ? "Table" : "") + ".class");
    Measure.require(
        Files.readString(compiled, StandardCharsets.ISO_8859_1).contains(key),
        "The change was not compiled.");
  }

  private void call(String task) throws Exception {
    ProcessBuilder call =
        new ProcessBuilder(
            gradle, "--offline", "--quiet", "--gradle-user-home", home.toString(), task);
    call.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Measure.finish(call.directory(project.toFile()).inheritIO());
  }
}
