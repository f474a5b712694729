package dev.deltarecords.cli;

import static dev.deltarecords.commands.fixtures.Fixtures.EXAMPLES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files and folders that a command is given to read and write. */
class UserFilesTest {
  private static final String EMPTY = "{\"format_version\": 1, \"tables\": []}";

  @TempDir Path folder;

  private static Run plan(Object target, Object... more) {
    return CommandLine.run(
        Stream.concat(
                Stream.of("plan", "-cp", EXAMPLES, "--package", Fixtures.TPCH, "--target", target),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aFileUrlWorksWhereverAPathDoes() throws IOException {
    Path lake = folder.resolve("my lake");
    Path snapshot = Fixtures.write(folder.resolve("s 1.json"), EMPTY);
    Path saved = folder.resolve("p 1.json");

    plan("snapshot:" + snapshot.toUri(), "--out", saved.toUri()).expect(0);
    CommandLine.run(
            "apply",
            "-cp",
            EXAMPLES.toUri(),
            "--package",
            Fixtures.TPCH,
            "--target",
            "local:" + lake.toUri(),
            "--yes")
        .expect(0);

    assertThat(saved).isNotEmptyFile();
    assertThat(lake).isNotEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "apply -cp CP --target local:s3://lake/wh --yes",
        "apply -cp CP --target local:w --yes --plan s3://lake/p.json",
        "plan -cp CP --target snapshot:s3://lake/s.json",
        "plan -cp CP --target local:w --out s3://lake/p.json",
        "plan -cp CP --target local:w --jobs s3://lake/jobs",
        "plan -cp s3://lake/app.jar --target local:w",
        "diagram -cp CP --out s3://lake/d.svg",
        "import --target local:w --package p --out s3://lake/src a.b",
        "lineage s3://lake/job.json"
      })
  void anyOtherUrlIsRefused(String line) {
    CommandLine.run(
            Stream.of(line.split(" ", -1))
                .map(word -> word.equals("CP") ? EXAMPLES : word)
                .toArray())
        .refused(2, "scheme s3", "Give a path");

    assertThat(Path.of("s3:")).doesNotExist();
  }

  @Test
  void anInputIsNotOverwrittenUnderAnySpelling() throws IOException {
    Path input = Fixtures.write(folder.resolve("in/s.json"), EMPTY);
    Path linkedFolder = Files.createSymbolicLink(folder.resolve("linked"), input.getParent());

    for (Object out :
        List.of(
            input,
            input.toUri(),
            linkedFolder.resolve("s.json"),
            linkedFolder.resolve("new/../s.json"),
            Files.createSymbolicLink(folder.resolve("soft"), input),
            Files.createLink(folder.resolve("hard"), input))) {
      plan("snapshot:" + input, "--out", out).refused(2, "is an input");
      CommandLine.run("snapshot", "--target", "snapshot:" + input, "--out", out, "a.b")
          .refused(2, "is an input");
    }

    assertThat(input).hasContent(EMPTY);
  }

  @Test
  void jobsClassesAndTablesAreInputsToo() throws IOException {
    String result = "{\"plan_kind\": \"QUERY\", \"operation\": \"Project\"}";
    Path job = Fixtures.write(folder.resolve("jobs/a.json"), result);
    Path saved = Fixtures.write(folder.resolve("b.lineage.json"), result);
    Path jar = Fixtures.write(folder.resolve("app.jar"), "jar");
    Path commit = Fixtures.write(folder.resolve("wh/a/b/c/_delta_log/0.json"), "{}");
    String target = "local:" + folder.resolve("wh");

    plan(target, "--jobs", job.getParent(), "--out", job).refused(2, "is an input");
    plan(target, "--out", commit.resolveSibling("1.json")).refused(2, "is an input");
    CommandLine.run("impact", "--jobs", job.getParent(), "--out", job, "a.b.c")
        .refused(2, "is an input");
    CommandLine.run("diagram", "-cp", jar, "--format", "svg", "--out", jar)
        .refused(2, "is an input");
    CommandLine.run("lineage", saved, "--out", folder).refused(1, "is an input");

    assertThat(List.of(job, saved)).allSatisfy(file -> assertThat(file).hasContent(result));
    for (int run = 0; run < 2; run++) {
      plan(target, "--out", folder.resolve("wh/plan.json")).expect(0);
    }
  }

  private Path sparse(long size) throws IOException {
    Path file = folder.resolve("big.json");
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.setLength(size);
    }
    return file;
  }

  @Test
  void aFileBeyondTheLimitIsRefused() throws IOException {
    Path big = sparse(3L << 30);

    plan("snapshot:" + big).refused(1, "big.json", "limit of 256 MiB");
    CommandLine.run("apply", "-cp", EXAMPLES, "--target", "local:" + folder, "--yes", "--plan", big)
        .refused(1, "big.json", "limit of 256 MiB");
  }

  @ParameterizedTest
  @CsvSource({"64, a quarter of", "20, does not fit"})
  void aFileBeyondTheHeapIsRefused(int mebibytes, String reason) throws Exception {
    Path big =
        Files.writeString(folder.resolve("big.json"), "[" + "{ },".repeat(mebibytes << 18) + "{}]");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-cp",
                System.getProperty("java.class.path"),
                DeltaRecords.class.getName(),
                "snapshot",
                "--target",
                "snapshot:" + big,
                "a.b")
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("big.json", reason, "-Xmx")
        .doesNotContain("\tat ");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void aFolderThatCannotBeNamedIsInASnapshotThatOpensAgain() throws IOException {
    Files.createDirectories(folder.resolve("wh/a/b/Old orders.bak/_delta_log"));
    Path snapshot = folder.resolve("s.json");

    CommandLine.run(
            "snapshot", "--target", "local:" + folder.resolve("wh"), "--out", snapshot, "a.b")
        .expect(0);

    assertThat(
            CommandLine.run("snapshot", "--target", "snapshot:" + snapshot, "a.b").expect(0).out())
        .containsSubsequence("unreadable", "a.b.old orders.bak", "rename the folder");
  }
}
