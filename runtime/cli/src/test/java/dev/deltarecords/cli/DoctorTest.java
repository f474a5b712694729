package dev.deltarecords.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
  @TempDir Path folder;

  private String target() {
    return "local:" + folder.resolve("w");
  }

  private static String doctor(int status, String target, String schema) {
    return CommandLine.run("doctor", "--target", target, schema)
        .expect(status)
        .out()
        .replaceAll("\\s+", " ");
  }

  @Test
  void itSaysWhatWorksAndNamesATableThatDoesNot() throws IOException {
    CommandLine.run(
            "apply",
            "-cp",
            Fixtures.EXAMPLES,
            "--package",
            Fixtures.TPCH,
            "--target",
            target(),
            "--yes")
        .expect(0);
    assertThat(doctor(0, target(), "dev.tpch"))
        .containsSubsequence(
            "works List the tables of dev.tpch",
            "works Tell that a table is absent",
            "works Read 8 tables",
            "not tried Write");
    Fixtures.write(folder.resolve("w/dev/tpch/broken/_delta_log/00000000000000000000.json"), "{");
    assertThat(doctor(1, target(), "dev.tpch"))
        .containsSubsequence(
            "works Read 8 tables",
            "FAILS Read dev.tpch.broken",
            "Repair or restore",
            "1 check failed");
  }

  @Test
  void itWritesNothingAndClaimsNothingOfAnEmptySchema() {
    assertThat(doctor(0, target(), "dev.tpch")).contains("not tried Read a table");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aTargetThatCannotBeOpenedOrListedFails() throws IOException {
    Path snapshot = folder.resolve("s.json");
    assertThat(doctor(1, "snapshot:" + snapshot, "a.b")).startsWith("FAILS Open");
    Fixtures.write(snapshot, "{\"format_version\": 1, \"schemas\": [\"a.c\"], \"tables\": []}");
    assertThat(doctor(1, "snapshot:" + snapshot, "a.b"))
        .contains("FAILS List", "does not cover a.b");
    CommandLine.run("doctor", "--target", target(), "dev").refused(2, "catalog.schema");
  }
}
