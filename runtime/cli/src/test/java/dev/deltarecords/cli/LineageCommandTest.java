package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineageCommandTest {
  @TempDir Path folder;
  private Path good;

  @BeforeEach
  void write() throws IOException {
    good = Fixtures.write(folder.resolve("plans/job.json"), Fixtures.CATALYST_PLAN);
  }

  @Test
  void printsWrappedJsonByDefault() throws IOException {
    JsonNode result = CommandLine.run("lineage", good).expect(0).json();
    assertThat(result.get("file").asText()).isEqualTo("job.json");
    assertThat(result.at("/lineage/columns/0/name").asText()).isEqualTo("größe");
  }

  @ParameterizedTest
  @CsvSource({
    "json,lineage.json",
    "text,lineage.txt",
    "svg,lineage.svg",
    "dot,lineage.dot",
    "html,lineage.html",
    "openlineage,openlineage.json"
  })
  void savesEachFormat(String format, String extension) {
    CommandLine.run(
            "lineage",
            good,
            "--dir",
            good.getParent(),
            "--format",
            format,
            "--out",
            folder.resolve("a/b"))
        .expect(0);
    assertThat(folder.resolve("a/b/job." + extension)).content(UTF_8).contains("größe");
  }

  @Test
  void goesOnAfterABadFileUnlessStrict() throws IOException {
    Fixtures.write(folder.resolve("plans/bad.json"), "[{");
    Run lenient =
        CommandLine.run("lineage", "--dir", good.getParent(), "--format", "text").expect(1);
    assertThat(lenient.err()).contains("bad.json");
    assertThat(lenient.out()).contains("=== job.json ===");
    CommandLine.run("lineage", "--dir", good.getParent(), "--strict").refused(1, "bad.json");
  }

  @Test
  void oneResultNeverReplacesAnother() throws IOException {
    Path twin = Fixtures.write(folder.resolve("JOB.json"), Fixtures.CATALYST_PLAN);
    CommandLine.run("lineage", good, twin, "--out", folder.resolve("out"))
        .refused(1, "would replace");
    assertThat(folder.resolve("out").toFile().list()).containsExactly("job.lineage.json");
  }

  @Test
  void aFolderOrSqlInPlaceOfAPlanGetsTheRemedy() throws IOException {
    CommandLine.run("lineage", good.getParent()).refused(1, "is a folder", "--dir");
    CommandLine.run("lineage", Fixtures.write(folder.resolve("q.sql"), "SELECT 1"))
        .refused(1, "q.sql", "not from SQL", "SqlJobs.record");
  }

  @Test
  void needsInput() {
    CommandLine.run("lineage").refused(2, "--dir");
    CommandLine.run("lineage", "--dir", folder).refused(2, "has no .json");
    CommandLine.run("lineage", "--dir", good).refused(1, "not a folder");
    CommandLine.run("lineage", good, "--out", good).refused(1, "is a file");
  }
}
