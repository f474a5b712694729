package dev.deltarecords.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds with the Gradle that {@code GRADLE} names, which decides for itself what to recompile. */
class GradleTest {
  private static final String SCRIPT =
      """
      plugins { id 'java' }
      dependencies {
        implementation files(%s)
        annotationProcessor files(%s)
      }
      sourceSets.main.java.srcDirs = ['src']
      sourceSets.main.java.destinationDirectory = file('classes')
      """;

  @TempDir Path root;

  private static String quoted(List<Path> files) {
    return files.stream().map(file -> "'" + file.toUri() + "'").collect(joining(", "));
  }

  private String gradle() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                System.getenv("GRADLE"),
                "--no-daemon",
                "--offline",
                "--info",
                "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1",
                "compileJava")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void eachEditIsBuiltIncrementallyAndGivesWhatACleanBuildGives() throws Exception {
    assumeTrue(System.getenv("GRADLE") != null, "GRADLE names no Gradle");
    Build build = new Build(root);
    Files.writeString(root.resolve("settings.gradle"), "");
    Files.writeString(
        root.resolve("build.gradle"),
        SCRIPT.formatted(quoted(Fixtures.LIBRARIES), quoted(Fixtures.PROCESSOR_PATH)));
    build.write(Fixtures.folder("valid"));
    build.declare("sales.Words", "interface Words { String OWN = \"a1\", NESTED = \"a2\"; }");
    build.declare("sales.Names", "interface Names { String COLUMN = \"b1\"; }");
    build.declare("sales.Unrelated", "class Unrelated { int c1; }");
    build.declare("sales.Part", "record Part(@Column(comment = Words.NESTED) int x) {}");
    build.declare(
        "sales.Own",
        "@DeltaTable(comment = Words.OWN) record Own(@Column(name = Names.COLUMN) @NonNull String id) {}");
    build.declare(
        "sales.Outer",
        "class Outer { @DeltaTable record Holder(@NonNull String id, Part part) {} }");
    gradle();

    build.edit("sales/Words.java", "\"a", "\"z");
    assertThat(rebuilt(build, "words")).doesNotContain("warning:");

    build.edit("sales/Unrelated.java", "c1", "c2");
    assertThat(rebuilt(build, "unrelated")).doesNotContain("warning:");

    build.edit("sales/Names.java", "b1", "b2");
    assertThat(rebuilt(build, "name")).contains("warning: [StaleConstants]", "OwnTable");

    // The class that was generated for a record names it, so it must go too.
    Files.delete(build.sources.resolve("sales/Own.java"));
    gradle();
    assertThat(build.tables()).hasSize(3);
  }

  private String rebuilt(Build build, String step) throws Exception {
    String output = gradle();
    Build clean = new Build(root.resolve(step));
    clean.write(Fixtures.read(build.sources));
    assertThat(clean.javac()).isEmpty();
    assertThat(build.tables()).hasSize(4).isEqualTo(clean.tables());
    assertThat(output).contains("Incremental compilation of");
    return output;
  }
}
