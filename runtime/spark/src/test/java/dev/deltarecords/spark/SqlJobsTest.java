package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.spark.GateTables.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlJobsTest {
  @TempDir Path folder;
  @TempDir Path out;

  private final SparkSession spark = TestSpark.session();

  private void write(String name, String sql) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), sql);
  }

  private List<String> check() {
    return SqlJobs.check(spark, GateTables.declared(), folder).stream()
        .map(
            failure ->
                folder.relativize(failure.file()) + ":" + failure.line() + " " + failure.message())
        .toList();
  }

  private Jobs record() {
    SqlJobs.record(spark, GateTables.declared(), folder, out);
    return Jobs.load(out);
  }

  @Test
  void everyFailureHasItsFileAndLineHoweverTheFileWasSaved() throws IOException {
    write(
        "a.sql",
        "\uFEFF-- it's; a comment\r\nSELECT '😀;' AS x, a FROM s.src; /* ; /* ; */ */\r\n\r\nSELECT a,\r\n  nope\r\nFROM s.src;\r\nSELECT FROM WHERE;\r\nSELECT 1 FROM s.absent;;\r\n-- end");
    Files.writeString(folder.resolve("b.SQL"), "SELECT 1", UTF_16);
    write("dbt/c.sql", "SELECT a\nFROM {{ ref('src') }}");
    write("d.sql", "SELECT 1;\nEXECUTE IMMEDIATE 'DROP TABLE s.src';\n/* never closed");

    assertThat(check())
        .satisfiesExactly(
            failure ->
                assertThat(failure).startsWith("a.sql:5 [UNRESOLVED_COLUMN").contains("`nope`"),
            failure -> assertThat(failure).startsWith("a.sql:7 "),
            failure -> assertThat(failure).startsWith("a.sql:8 [TABLE_OR_VIEW_NOT_FOUND]"),
            failure ->
                assertThat(failure)
                    .isEqualTo("b.SQL:1 The file is not UTF-8 text. Save it as UTF-8."),
            failure -> assertThat(failure).startsWith("d.sql:2 Spark cannot analyse"),
            failure -> assertThat(failure).startsWith("d.sql:3 [UNCLOSED_BRACKETED_COMMENT]"),
            failure ->
                assertThat(failure).startsWith("dbt/c.sql:2 ").contains("looks like a template"));
  }

  @Test
  void emojiNeitherStopAJobFromBeingRecordedNorMoveItsPlaces() throws IOException {
    String emoji = "😀".repeat(120);
    write("even.sql", "SELECT '" + emoji + " a' AS x,\n  a\nFROM s.src");
    write("odd.sql", "SELECT  '" + emoji + " a' AS x,\n  a\nFROM s.src");

    assertThat(record().downstream("spark_catalog.s.src.a").render())
        .contains("even.sql:2: a", "odd.sql:2: a");
  }

  @Test
  void sqlIsNeverCutInsideACharacter() {
    assertThat(Places.cut("😀a😀b", 1, 4)).isEqualTo("😀a");
    assertThat(Places.cut("😀a😀b", 2, 200)).isEqualTo("a😀b");
  }

  @Test
  void statementsAndFilesBuildOnEachOtherAndNothingIsRun() throws IOException {
    write(
        "1_report.sql",
        "SELECT total, label, note FROM s.totals, s.labels, s.model, s.log WHERE total > :least");
    write(
        "2_totals.sql",
        "USE s;\nCREATE TEMP VIEW own_view AS SELECT * FROM src;\nDECLARE least INT;\nCREATE TABLE totals AS SELECT sum(a) AS total FROM own_view WHERE k > least");
    write(
        "3_more.sql",
        "CREATE VIEW s.labels (label) AS SELECT name FROM s.dim; CREATE TABLE s.log (n INT) USING delta; DROP TABLE s.src");
    write("model.sql", "SELECT note FROM s.tgt");
    GateTables.create();

    assertThat(check()).isEmpty();
    assertThat(record().downstream("spark_catalog.s.src.a").flows())
        .map(flow -> flow.to().toString())
        .containsExactly("spark_catalog.s.totals.total");
    assertThat(
            Stream.of("s.src", "s.totals", "s.labels", "s.log", "own_view")
                .filter(spark.catalog()::tableExists))
        .containsExactly("s.src");
    assertThat(spark.catalog().currentDatabase()).isEqualTo("default");
  }

  /**
   * {@code GateOracleTest} has Spark confirm these answers, for the same statements when they run.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      INSERT INTO s.tgt (id, b) SELECT id, junk FROM s.src     | drop tgt.b, rename tgt.b, drop src.junk | drop tgt.a, add tgt.more
      INSERT INTO s.twin SELECT * FROM s.src                   | drop src.st.y, add src.more, drop twin.b | rename src.junk, rename twin.b
      INSERT INTO s.twin BY NAME SELECT * FROM s.src           | rename src.junk, rename twin.b | add twin.more
      UPDATE s.twin SET b = NULL, st.x = 1 WHERE id = 1        | drop twin.b, drop twin.st.x, drop twin.id | drop twin.a, drop twin.st.y
      DELETE FROM s.tgt WHERE a > 0                            | drop tgt.a | drop tgt.b
      MERGE INTO s.tgt t USING s.src x ON t.id = x.id WHEN NOT MATCHED THEN INSERT (a) VALUES (x.k) | drop tgt.a, drop src.k | drop tgt.b, drop src.b
      MERGE INTO s.twin t USING s.src x ON t.id = x.id WHEN MATCHED THEN UPDATE SET * | drop src.b, rename twin.b | drop twin.b
      SELECT a FROM (SELECT * EXCEPT (junk) FROM s.src)        | drop src.junk | drop src.b
      OPTIMIZE s.tgt ZORDER BY (a)                             | drop tgt.a | drop tgt.b
      """)
  void aRecordedFileIsJudgedAsAJobThatRan(String sql, String breaking, String harmless)
      throws IOException {
    write("job.sql", sql);

    Jobs jobs = record();

    assertThat(breaking.split(", "))
        .allMatch(change -> GateTables.objects(jobs, Change.parse(change)));
    assertThat(harmless.split(", "))
        .noneMatch(change -> GateTables.objects(jobs, Change.parse(change)));
  }

  @Test
  void aRefusalNamesTheFileAndTheLine() throws IOException {
    write(
        "daily/load.sql",
        "SELECT a FROM s.src;\n\nSELECT a\nFROM s.src\nWHERE k > 0\n  AND junk > ''");

    assertThat(GateTables.plan(record(), Change.parse("drop src.junk"), false).render())
        .containsIgnoringWhitespaces(
            "read by daily.load-2 (filter). See [daily/load.sql:6: AND junk > ''].");
  }

  @Test
  void nothingIsRecordedUnlessEverythingCanBe() throws IOException {
    assertThatThrownBy(this::check).hasMessageContaining("holds no .sql file");
    write("good.sql", "SELECT a FROM s.src");
    write("bad.sql", "SELECT nope FROM s.src");

    assertThatThrownBy(this::record).hasMessageContaining("bad.sql:1: [UNRESOLVED_COLUMN");
    assertThat(out).isEmptyDirectory();
  }

  @Test
  void aNotebooksCellsAreStatementsAndHiddenFoldersArePassedOver() throws IOException {
    write(
        "notebook.sql",
        "-- Databricks notebook source\nSELECT a FROM s.src\n\n-- COMMAND ----------\n\nSELECT nope FROM s.src");
    write(".ipynb_checkpoints/notebook.sql", "SELECT old FROM s.src");
    write("seed.sql", "SELECT 1;\n".repeat(2_001));

    assertThat(check())
        .satisfiesExactly(
            failure -> assertThat(failure).startsWith("notebook.sql:6 [UNRESOLVED_COLUMN"),
            failure ->
                assertThat(failure).startsWith("seed.sql:1").contains("limit of 2,000 statements"));
  }

  @Test
  void anInsertMayLeaveOutWhatDeltaComputes() throws IOException {
    DesiredTable table =
        DesiredTable.builder(TableName.parse("dev.s.numbered"))
            .column(
                Column.of("id", ScalarType.BIGINT).notNull().withIdentity(new Identity(true, 1, 1)))
            .column(Column.of("n", ScalarType.INT).notNull())
            .column(Column.of("twice", ScalarType.INT).notNull().withGeneratedAs("n * 2"))
            .build();
    write("insert.sql", "INSERT INTO dev.s.numbered (n) VALUES (1)");

    assertThat(SqlJobs.check(spark, Tables.of(table), folder)).isEmpty();
  }
}
