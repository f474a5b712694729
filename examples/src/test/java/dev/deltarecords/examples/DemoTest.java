package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
  @Test
  void theDemoCreatesSettlesEvolvesAndRefuses(@TempDir Path warehouse) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Demo.run(warehouse, new PrintStream(out, true, UTF_8));

    assertThat(out.toString(UTF_8))
        .containsSubsequence(
            "Sync of 14 tables: 14 applied",
            "No changes.",
            "Order 2 of 2026-03-02 is paid: 240.00",
            "renamed → title",
            "Tea Cups is at /tea-cups",
            "[NonNullableColumnAdd]",
            "[ColumnDropMustBeDeclared]",
            "@Mask on email",
            "Sync of 1 table: 1 applied");
    assertThat(warehouse.resolve("dev/tpch/lineitem/_delta_log/00000000000000000000.json"))
        .exists();
    assertThat(out.toString(UTF_8))
        .as("the README's excerpt")
        .contains(ReadmeTest.block("text", 1));
    String guide =
        Files.readString(Path.of(System.getProperty("project.root"), "docs/guides/migrations.md"));
    assertThat(out.toString(UTF_8))
        .as("the guide's excerpt")
        .contains(guide.split("```(text\n)?", -1)[1]);
  }
}
