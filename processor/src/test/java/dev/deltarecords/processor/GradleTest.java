package dev.deltarecords.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Builds with the Gradle that {@code GRADLE} names, which decides for itself what to recompile.
 * Each edit must be built incrementally, and give the code and the errors of a clean build. The
 * tests share one project and one daemon, and their edits are independent.
 */
@EnabledIfEnvironmentVariable(named = "GRADLE", matches = ".+")
class GradleTest {
  private static final Pattern ERROR = Pattern.compile("error: \\[\\w+]");
  private static final String SCRIPT =
      """
      allprojects {
        apply plugin: 'java-library'
        dependencies.add('implementation', files(%s))
        sourceSets.main.java.srcDirs = ['src']
        sourceSets.main.java.destinationDirectory = file('classes')
      }
      dependencies {
        implementation project(':library')
        annotationProcessor files(%s)
      }
      compileJava.options.generatedSourceOutputDirectory = file('generated')
      """;

  @TempDir static Path root;
  private static Build build;
  private static Build library;

  @BeforeAll
  static void buildOnce() throws Exception {
    build = new Build(root);
    Files.writeString(root.resolve("settings.gradle"), "include 'library'");
    Files.writeString(
        root.resolve("build.gradle"),
        SCRIPT.formatted(quoted(Fixtures.LIBRARIES), quoted(Fixtures.PROCESSOR_PATH)));
    build.write(Fixtures.folder("valid"));
    build.write(Fixtures.folder("incremental"));
    library = new Build(root.resolve("library"));
    library.declare("lib.Price", "public record Price(@Column(comment = \"one\") long cents) {}");
    build.declare("stock.Quote", "@DeltaTable record Quote(lib.Price price) {}");
    assertThat(gradle("compileJava")).contains("BUILD SUCCESSFUL");
  }

  @AfterAll
  static void stopDaemon() throws Exception {
    gradle("--stop");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a component                  | sales/Order.java        | Instant placedAt | Instant placedAt, int n
          a struct in a struct         | words/Inner.java        | int x            | long x
          an enum in an embedded one   | words/Size.java         | SMALL            | SMALL, LARGE
          a key's target               | sales/Customer.java     | "customers"      | "buyers"
          the package                  | stock/package-info.java | revision = 1     | revision = 2
          the package's nullness       | stock/package-info.java | @Deprecated      | @NullMarked
          the package of a target      | sales/package-info.java | "sales",         | "trade",
          a constant in the table      | words/OfTable.java      | "one"            | "two"
          a constant in a struct       | words/OfStruct.java     | "one"            | "two"
          a constant in a target       | words/OfTarget.java     | "one"            | "two"
          a constant in a target's key | words/OfKey.java        | "one"            | "two"
          a constant in the package    | words/OfPackage.java    | "one"            | "two"
          """)
  void anEditReachesTheTableThatItAffects(String what, String file, String from, String to)
      throws Exception {
    Map<String, String> before = generated(build);
    build.edit(file, from, to);

    assertThat(rebuild()).contains("BUILD SUCCESSFUL");

    assertThat(generated(build)).isNotEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DuplicateTable  | words/OfTarget.java | "shelf_" + | "item"; //
          KeyTypeMismatch | words/OfKey.java    | "BIGINT"   | "DATE"
          """)
  void aConstantThatBreaksAnUnchangedTableFailsTheBuild(
      String code, String file, String from, String to) throws Exception {
    Map<String, String> before = generated(build);
    String original = Files.readString(build.sources.resolve(file));
    build.edit(file, from, to);
    try {
      assertThat(rebuild()).contains("error: [" + code + "]");
    } finally {
      build.write(file, original);
      gradle("compileJava");
    }
    assertThat(generated(build)).isEqualTo(before);
  }

  @Test
  void anAnnotationInAnotherModuleReachesTheTable() throws Exception {
    library.edit("lib/Price.java", "one", "two");

    rebuild();

    assertThat(generated(build).get("stock/QuoteTable.java")).contains("withComment(\"two\")");
  }

  @Test
  void anUnrelatedEditChangesNothing() throws Exception {
    build.declare("stock.Unrelated", "class Unrelated {}");

    assertThat(rebuild()).doesNotContain("warning:");
  }

  @Test
  void aColumnRenamedThroughAConstantDrawsAWarning() throws Exception {
    build.edit("words/OfColumn.java", "\"one\"", "\"two\"");

    assertThat(rebuild()).contains("warning: [StaleConstants]", "ItemTable");
  }

  @Test
  void aRecordMayComeMoveAndGo() throws Exception {
    String record = "@DeltaTable record Guest(int id) {}";
    build.declare("sales.Guest", record);
    rebuild();

    Files.delete(build.sources.resolve("sales/Guest.java"));
    build.declare("stock.Guest", record);
    rebuild();
    assertThat(build.tableNames()).containsOnlyOnce("dev.stock.guest");

    Files.delete(build.sources.resolve("stock/Guest.java"));
    rebuild();
    assertThat(build.tableNames()).noneMatch(name -> name.endsWith("guest"));
  }

  @Test
  void aPackageMayGainAndLoseItsSettings() throws Exception {
    Map<String, String> before = generated(build);
    build.write("words/package-info.java", Fixtures.packageInfo("words", ", revision = 7"));
    rebuild();
    assertThat(generated(build).get("words/NoteTable.java")).contains("revision(7)");

    Files.delete(build.sources.resolve("words/package-info.java"));
    rebuild();
    assertThat(generated(build)).isEqualTo(before);
  }

  /** Runs Gradle, compares what it made with a clean build, and returns its output. */
  private static String rebuild() throws Exception {
    String output = gradle("compileJava");
    assertThat(output).contains("Incremental compilation of").doesNotContain("Full recompilation");
    Build clean = new Build(Files.createTempDirectory(root, "clean"));
    clean.dependOn(library.classes);
    clean.write(Fixtures.read(build.sources));
    List<String> errors = errors(String.join("\n", clean.javac()));
    assertThat(errors(output)).as(output).isEqualTo(errors);
    if (errors.isEmpty()) {
      assertThat(generated(build)).isEqualTo(generated(clean));
      assertThat(build.tables()).isEqualTo(clean.tables());
    }
    return output;
  }

  private static List<String> errors(String output) {
    return ERROR.matcher(output).results().map(MatchResult::group).distinct().sorted().toList();
  }

  /** Leaves out the file that declares nothing, and only brings another round. */
  private static Map<String, String> generated(Build of) {
    Map<String, String> files = Fixtures.read(of.generated);
    files.keySet().removeIf(path -> path.endsWith("DeltaRecordsRound.java"));
    return files;
  }

  private static String quoted(List<Path> files) {
    return files.stream().map(file -> "'" + file.toUri() + "'").collect(joining(", "));
  }

  /** The daemon has a home of its own, so that stopping it stops no other. */
  private static String gradle(String task) throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(
            System.getenv("GRADLE"),
            "--gradle-user-home=" + root.resolve("home"),
            "--offline",
            "--info",
            "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            "-Dorg.gradle.daemon.idletimeout=120000",
            task);
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));
    command.environment().put("GRADLE_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    Process process = command.directory(root.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output;
  }
}
