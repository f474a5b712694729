package dev.deltarecords.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Manual;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.local.LocalDelta;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanAndApplyTest {
  private static final Map<String, String> PLAIN = Map.of("TERM", "xterm", "NO_COLOR", "1");

  @TempDir static Path shared;
  private static Path first;
  private static Path second;
  private static Path external;

  @TempDir Path folder;

  @BeforeAll
  static void compile() throws IOException {
    first =
        Fixtures.records(
            shared,
            "@DeltaTable record Item(long id, String note) {} @DeltaTable record Spare(long id) {}");
    second =
        Fixtures.records(
            shared,
            "@DeltaTable(dropped = \"note\") record Item(long id, @Column(comment = \"``` @all </details>\") Integer size) {}");
    external =
        Fixtures.records(
            shared, "@DeltaTable(location = \"s3://dev/item\") record Item(long id) {}");
  }

  private Object[] line(String command, Path classes, Object... more) {
    return Stream.concat(
            Stream.of(command, "--classpath", classes, "--target", "local:" + folder.resolve("w")),
            Stream.of(more))
        .toArray();
  }

  private Run run(String command, Path classes, Object... more) {
    return CommandLine.run(line(command, classes, more));
  }

  private static InputStream typed(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void planWritesNothingAndApplyConverges() throws IOException {
    Run plan = run("plan", first, "--fail-on-changes").expect(3);
    assertThat(plan.out()).contains("dev.app.item", "new table");
    assertThat(plan.err()).contains("does not exist yet");
    assertThat(folder).isEmptyDirectory();

    JsonNode applied = run("apply", first, "--yes", "--format", "JSON").expect(0).json();
    assertThat(applied.get("dry_run").asBoolean()).isFalse();
    assertThat(applied.at("/tables/0/execution/applied").asInt()).isPositive();
    assertThat(run("plan", first, "--fail-on-changes").expect(0).out()).contains("No changes.");
  }

  @Test
  void aRefusalOutranksPendingChanges() {
    run("apply", second, "--yes").expect(0);
    assertThat(run("plan", first, "--fail-on-changes").expect(1).out())
        .contains("ColumnDropMustBeDeclared");
    assertThat(run("apply", first, "--yes", "--format", "markdown").expect(1).out())
        .contains("1 refused, 1 applied", "#### Failures", "ColumnDropMustBeDeclared");
  }

  @Test
  void undeclaredTablesAreNotedAndKept() throws IOException {
    run("apply", first, "--yes").expect(0);
    assertThat(run("plan", second).out()).contains("Not declared, and left alone\n  dev.app.spare");
    run("apply", second, "--yes").expect(0);
    assertThat(run("plan", second, "--format", "json").json().get("undeclared_tables"))
        .hasToString("[\"dev.app.spare\"]");
  }

  @Test
  void risksStandOutInEveryFormat() {
    run("apply", first, "--yes").expect(0);
    assertThat(run("plan", second).out())
        .containsSubsequence("Risky changes", "LOSES DATA", "- note")
        .doesNotContain("\033");
    assertThat(
            CommandLine.atTerminal(typed(""), Map.of("TERM", "xterm"), line("plan", second)).out())
        .contains("\033[1;31m    LOSES DATA", "\033[32m+ size");
    assertThat(CommandLine.atTerminal(typed(""), PLAIN, line("plan", second)).out())
        .contains("LOSES DATA")
        .doesNotContain("\033");
    assertThat(run("plan", second, "--format", "markdown").out())
        .containsSubsequence(
            "> [!CAUTION]",
            "> - **LOSES DATA** `dev.app.item`: columns `- note`",
            "<details>",
            "````diff",
            "``` @all",
            "\n````\n");
  }

  @Test
  void applyAsksAndNeedsATerminalToDoSo() {
    run("apply", first).refused(2, "--yes");
    for (String answer : List.of("no\n", "\n", "", "yes please not\n")) {
      Run declined = CommandLine.atTerminal(typed(answer), PLAIN, line("apply", first)).expect(1);
      assertThat(declined.err())
          .containsSubsequence("dev.app.item", "Change 2 tables in", "nothing was applied");
    }
    assertThat(folder).isEmptyDirectory();
    assertThat(CommandLine.atTerminal(typed("Yes\n"), PLAIN, line("apply", first)).expect(0).out())
        .contains("2 applied");
    assertThat(CommandLine.atTerminal(typed(""), PLAIN, line("apply", first)).expect(0).err())
        .isEmpty();
  }

  @Test
  void whatWasShownIsBinding() {
    InputStream slowAnswer =
        new ByteArrayInputStream("yes\n".getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            run("apply", first, "--yes").expect(0);
            return super.read(buffer, offset, length);
          }
        };
    assertThat(CommandLine.atTerminal(slowAnswer, PLAIN, line("apply", second)).expect(1).err())
        .contains("stale", "- note");
    run("plan", first, "--fail-on-changes").expect(0);
  }

  @Test
  void aPlanSavedAgainstASnapshotAppliesOnceToTheLiveTables() throws IOException {
    run("apply", first, "--yes").expect(0);
    Path snapshot = folder.resolve("new/s.json");
    Path plan = folder.resolve("plan.json");
    CommandLine.run(
            "snapshot", "--target", "local:" + folder.resolve("w"), "--out", snapshot, "dev.app")
        .expect(0);
    for (Path file : List.of(snapshot, plan)) {
      // As Windows PowerShell saves them.
      Files.writeString(
          file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
      if (file.equals(snapshot)) {
        assertThat(
                CommandLine.run(
                        "plan", "-cp", second, "--target", "snapshot:" + snapshot, "--out", plan)
                    .expect(0)
                    .out())
            .isEqualTo(run("plan", second).out());
      }
    }
    run("apply", second, "--plan", plan, "--yes").expect(0);
    run("apply", second, "--plan", plan, "--yes").refused(1, "stale", "no longer planned");
  }

  @Test
  void sqlInASavedPlanIsNeverRun() throws IOException {
    Path plan = folder.resolve("plan.json");
    run("plan", first, "--out", plan).expect(0);
    Files.writeString(plan, Files.readString(plan).replace("CREATE TABLE", "DROP TABLE"));
    run("apply", first, "--plan", plan, "--yes").refused(1, "stale", "DROP TABLE");
    assertThat(folder.resolve("w")).doesNotExist();
  }

  @Test
  void importAndDiagramGetTheirOptions() throws IOException {
    run("apply", first, "--yes").expect(0);
    Path mine = Fixtures.write(folder.resolve("src/a/Item.java"), "mine");
    Object[] importing = {
      "import",
      "--target",
      "local:" + folder.resolve("w"),
      "--package",
      "a",
      "--out",
      folder.resolve("src"),
      "dev.app"
    };

    CommandLine.run(importing).refused(1, "with --force.");
    CommandLine.run(Stream.concat(Stream.of(importing), Stream.of("--force")).toArray()).expect(0);
    assertThat(mine).content(UTF_8).contains("record Item(");
    assertThat(CommandLine.run("diagram", "-cp", first, "--format", "mermaid").expect(0).out())
        .startsWith("erDiagram");
    Path jobs = Manual.DOCS.resolveSibling("examples/jobs");
    assertThat(
            CommandLine.run(
                    "diagram",
                    "-cp",
                    first,
                    "--format",
                    "html",
                    "--jobs",
                    jobs,
                    "--catalog",
                    "dev=lake")
                .expect(0)
                .out())
        .contains("lake.marts.leaderboard");
  }

  @Test
  void verifyGivesAVerdict() {
    run("apply", first, "--yes").expect(0);
    assertThat(run("verify", first).expect(0).out())
        .isEqualTo("Verified 2 tables: the records fit.\n");
    assertThat(run("verify", second).expect(1).out())
        .contains("Verification failed for 1 of 1 table", "size");
    assertThat(run("verify", second, "--format", "markdown").expect(1).out())
        .contains("### Verification failed", "size");
  }

  @Test
  void mappingsRetargetAndAMistypedOneIsRefused() {
    run("apply", first, "--yes", "--catalog", "dve=prod").refused(2, "moves nothing", "dev");
    run("apply", first, "--yes", "--schema", "ap=pr_7").refused(2, "moves nothing");
    run("apply", first, "--yes", "--catalog", "dev").refused(2, "FROM=TO");
    run("apply", first, "--yes", "--catalog", "dev=a", "--catalog", "DEV=b").refused(2, "twice");
    assertThat(folder).isEmptyDirectory();
    run("apply", first, "--yes", "--catalog", "dev=prod", "--schema", "app=pr_7").expect(0);
    assertThat(folder.resolve("w/prod/pr_7/item/_delta_log")).isDirectory();
  }

  @Test
  void aMappedExternalTableNeedsItsLocationMapped() throws IOException {
    String target =
        "snapshot:"
            + Fixtures.write(folder.resolve("s.json"), "{\"format_version\": 1, \"tables\": []}");
    assertThat(
            CommandLine.run("plan", "-cp", external, "--target", target, "--catalog", "dev=prod")
                .expect(1)
                .out())
        .contains("LocationNotMapped");
    assertThat(
            CommandLine.run(
                    "plan",
                    "-cp",
                    external,
                    "--target",
                    target,
                    "--catalog",
                    "dev=prod",
                    "--location",
                    "s3://dev=s3://prod",
                    "--format",
                    "json")
                .expect(0)
                .out())
        .contains("s3://prod/item");
  }

  private record Item(long id, String note) {}

  @Test
  void onlyCheckDataReadsRowsInAPlan() throws IOException {
    run("apply", first, "--yes").expect(0);
    DesiredTable item =
        DesiredTable.builder(TableName.parse("dev.app.item"))
            .column(Column.of("id", ScalarType.BIGINT))
            .column(Column.of("note", ScalarType.STRING))
            .build();
    LocalDelta.engine(folder.resolve("w"))
        .rows(RowType.of(Item.class, item))
        .append(List.of(new Item(1, null), new Item(2, "b")));
    Path tightened =
        Fixtures.records(
            folder,
            "@DeltaTable(tightened = \"note\") record Item(long id, @Column(nullable = false) String note) {}");

    assertThat(run("plan", tightened).expect(0).out()).doesNotContain("Data checks");
    assertThat(run("plan", tightened, "--check-data", "--format", "markdown").expect(1).out())
        .contains("#### Data checks", "NOT NULL on note: 1 of 2 rows failing");
    assertThat(run("apply", tightened, "--yes").expect(1).out()).contains("[RowsHoldNulls]");
    assertThat(
            CommandLine.run(
                    "plan",
                    "--classpath",
                    tightened,
                    "--target",
                    "snapshot:" + folder.resolve("s.json"),
                    "--check-data")
                .expect(2)
                .err())
        .contains("A snapshot holds no rows");
  }
}
