package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.spark.GateTables.Change;
import io.delta.tables.DeltaTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is known of a recorded job, besides the columns that it needs. */
class RecordedJobsTest {
  @TempDir Path folder;

  private final SparkSession spark = TestSpark.session();

  @BeforeAll
  static void createTables() {
    GateTables.create();
  }

  private Jobs record(Callable<?> job) throws Exception {
    GateTables.record(folder, job);
    return Jobs.load(folder);
  }

  private static String here(int linesOn) {
    return "RecordedJobsTest.java:"
        + (new Throwable().getStackTrace()[1].getLineNumber() + linesOn);
  }

  private static String refusal(Jobs jobs, String change) {
    return GateTables.plan(jobs, Change.parse(change), false).render().replaceAll("\\s+", " ");
  }

  @Test
  void aRefusalNamesTheApplicationAndTheLineOfSqlOrCode() throws Exception {
    LocalDate started = LocalDate.now(ZoneOffset.UTC);
    String call = here(1);
    record(() -> spark.sql("SELECT a\nFROM s.src\nWHERE k > 0\n  AND junk > ''").collect());
    String column = here(1);
    var named = spark.table("s.dim").where(col("extra").isNull());
    Jobs jobs = record(named::count);

    assertThat(refusal(jobs, "drop src.junk"))
        .contains(
            "application \"" + spark.sparkContext().appName() + "\"",
            call + ", SQL line 4: AND junk > ''")
        .containsAnyOf("last run " + started, "last run " + started.plusDays(1));
    assertThat(refusal(jobs, "drop dim.extra")).contains(column);
  }

  @Test
  void literalsAndTheirNumberMakeNoNewJobButAStarDoes() throws Exception {
    record(
        () -> {
          for (String keys : List.of("1", "1, 2", "3, -4, 5")) {
            spark
                .sql(
                    "SELECT k IN (%1$s), array(%1$s) FROM (SELECT * FROM s.dim) WHERE k IN (%1$s)"
                        .formatted(keys))
                .collect();
          }
          return spark
              .sql(
                  "SELECT k IN (1), array(1) FROM (SELECT k, name, extra FROM s.dim) WHERE k IN (1)")
              .collect();
        });

    assertThat(LineageFile.plansIn(folder)).hasSize(2);
  }

  @Test
  void theQueriesOfDeltaAndOfASyncAreNoJobs() throws Exception {
    Engine engine = SparkDelta.engine(spark);
    DesiredTable.Builder table =
        DesiredTable.builder(TableName.parse("spark_catalog.s.filled"))
            .column(Column.of("id", DataType.parse("INT")));
    engine.sync(Tables.of(table.build()));
    TestSpark.sql("INSERT INTO s.filled VALUES (1)");

    Jobs jobs =
        record(
            () -> {
              engine.sync(
                  Tables.of(
                      table
                          .column(Column.of("twice", DataType.parse("INT")).withBackfill("id * 2"))
                          .build()));
              return spark
                  .sql(
                      "MERGE INTO s.filled t USING (SELECT k, rand() FROM s.src) x ON t.id = x.k WHEN MATCHED THEN UPDATE SET id = 2")
                  .collect();
            });

    assertThat(TestSpark.rows("SELECT * FROM s.filled")).containsExactly("{'id':2,'twice':2}");
    assertThat(LineageFile.plansIn(folder)).hasSize(1);
    assertThat(jobs.downstream("spark_catalog.s.filled.twice").accesses()).isEmpty();
  }

  @Test
  void aStreamOfAnySessionIsNamedWithItsSinkAndWarnedOfAtAnyDrop(@TempDir Path checkpoint)
      throws Exception {
    SparkSession other = spark.newSession();
    other.conf().set(LineageListener.FOLDER, folder.toString());
    Jobs jobs =
        record(
            () ->
                other
                    .readStream()
                    .table("s.src")
                    .where("k < 0")
                    .select("id")
                    .writeStream()
                    .format("delta")
                    .trigger(Trigger.AvailableNow())
                    .option("checkpointLocation", checkpoint.toString())
                    .toTable("s.tgt")
                    .awaitTermination(120_000));
    Change unused = Change.parse("drop src.junk");

    assertThat(jobs.downstream("spark_catalog.s.src.id").render())
        .contains("→ spark_catalog.s.tgt.id", "RecordedJobsTest.java:");
    assertThat(GateTables.plan(jobs, unused, false).hasFailures()).isFalse();
    assertThat(jobs.review(GateTables.plan(jobs, unused, false)).warnings())
        .singleElement()
        .asString()
        .startsWith("Delta stops a stream");
    assertThat(GateTables.plan(jobs, unused, true).render()).contains("[JobsMayBreak]");
  }

  @Test
  void aPathIsMatchedWithTheLocationOfTheLiveTable(@TempDir Path location) throws Exception {
    TestSpark.sql(
        "CREATE TABLE s.outside (id INT, a INT) USING delta LOCATION '%s' TBLPROPERTIES (delta.columnMapping.mode = 'name')"
            .formatted(location));
    Jobs jobs =
        record(() -> spark.read().format("delta").load(location.toString()).select("a").collect());
    DesiredTable without =
        DesiredTable.builder(TableName.parse("spark_catalog.s.outside"))
            .column(Column.of("id", DataType.parse("INT")))
            .property("delta.columnMapping.mode", "name")
            .dropped("a")
            .build();

    var report = SparkDelta.engine(spark).withRule(jobs.rule()).plan(Tables.of(without));

    assertThat(report.render())
        .contains("[ColumnReadByJobs] Cannot drop spark_catalog.s.outside.a");
    assertThat(jobs.review(report).entries().get(0).impact().accesses()).hasSize(1);
    assertThat(jobs.review(report).warnings()).isEmpty();
    assertThat(jobs.review(GateTables.plan(jobs, Change.parse("drop src.a"), false)).warnings())
        .as("a path that is no doubt about another table")
        .noneMatch(warning -> warning.contains("in disguise"));
  }

  @Test
  void aRefusalDoesNotShowTheStringsOfAnApplicationsSql() throws Exception {
    Jobs jobs =
        record(
            () ->
                spark
                    .sql("SELECT a -- it's\nFROM s.src WHERE b = 'ann@example.com' OR junk > ''")
                    .collect());

    assertThat(refusal(jobs, "drop src.junk"))
        .contains("SQL line 2: FROM s.src WHERE b = '…' OR junk > ''")
        .doesNotContain("ann@");
  }

  @Test
  void aPythonJobIsNamedByItsOwnLine() throws Exception {
    // This is all that PySpark tells the JVM.
    spark.sparkContext().setCallSite("collect at /jobs/load.py:12");
    try {
      assertThat(refusal(record(() -> spark.sql("SELECT a FROM s.src").collect()), "drop src.a"))
          .contains("load.py:12");
    } finally {
      spark.sparkContext().clearCallSite();
    }
  }

  @Test
  void aFolderForEachDayMakesNoNewJobButOneForEachAccountDoes(@TempDir Path landing)
      throws Exception {
    record(
        () -> {
          for (String name : List.of("2026-03-01", "20260302", "12345678", "87654321")) {
            spark.sql("SELECT k FROM s.dim").write().parquet(landing.resolve(name).toString());
          }
          return landing;
        });

    assertThat(LineageFile.plansIn(folder)).hasSize(3);
  }

  @Test
  void aPlanTooLargeToStoreIsStillGuarded() throws Exception {
    Dataset<Row> wide =
        spark.sql(
            IntStream.range(0, 1_000)
                .mapToObj(i -> "a AS c" + i)
                .collect(joining(", ", "SELECT ", " FROM s.src")));
    for (int i = 0; i < 50; i++) {
      wide = wide.withColumn("more" + i, lit(i));
    }
    Jobs jobs = record(wide.select("c0")::collect);

    assertThat(Files.size(LineageFile.plansIn(folder).get(0))).isLessThan(10_000);
    assertThat(refusal(jobs, "drop src.a")).contains("[ColumnReadByJobs]");
    assertThat(refusal(jobs, "drop src.b")).doesNotContain("[ColumnReadByJobs]");
  }

  @Test
  void aChangeFeedIsKnownByItsTablesNameAndWarnedOfAtAnyDrop() throws Exception {
    TestSpark.sql(
        "CREATE TABLE s.fed (a INT, b INT) USING delta TBLPROPERTIES (delta.enableChangeDataFeed = true, delta.columnMapping.mode = 'name')");
    Callable<?> job = () -> spark.sql("SELECT a FROM table_changes('s.fed', 0)").collect();
    Jobs jobs = record(job);
    DesiredTable without =
        DesiredTable.builder(TableName.parse("spark_catalog.s.fed"))
            .column(Column.of("a", DataType.parse("INT")))
            .property("delta.enableChangeDataFeed", "true")
            .property("delta.columnMapping.mode", "name")
            .dropped("b")
            .build();

    var report = SparkDelta.engine(spark).withRule(jobs.rule()).sync(Tables.of(without));

    assertThat(jobs.tables()).containsExactly("spark_catalog.s.fed");
    assertThat(jobs.review(report).warnings())
        .singleElement()
        .asString()
        .startsWith("Delta cannot read a change feed");
    assertThatThrownBy(job::call).hasMessageContaining("DELTA_CHANGE_DATA_FEED_INCOMPATIBLE");
  }

  @Test
  void aMergeNeedsAColumnThatItSetsToNullButNotOneThatItLeavesOut() throws Exception {
    Jobs jobs =
        record(
            () ->
                DeltaTable.forName(spark, "s.tgt")
                    .merge(spark.sql("SELECT 1 AS k").where("k < 0"), "id = k")
                    .whenNotMatched()
                    .insertExpr(Map.of("id", "k", "b", "null"))
                    .execute());

    assertThat(refusal(jobs, "drop tgt.b")).contains("[ColumnReadByJobs]");
    assertThat(refusal(jobs, "drop tgt.note")).doesNotContain("[ColumnReadByJobs]");
  }

  @Test
  void aNewNameThatAJoinUsesOfAnotherTableIsWarnedOf() throws Exception {
    Callable<?> job = () -> spark.sql("SELECT a FROM s.src JOIN s.dim USING (k)").collect();
    Jobs jobs = record(job);
    Change clash = Change.parse("add dim.a");

    assertThat(jobs.review(GateTables.plan(jobs, clash, false)).warnings())
        .singleElement()
        .asString()
        .startsWith("The new name spark_catalog.s.dim.a may be ambiguous");
    assertThat(GateTables.objects(jobs, Change.parse("add dim.junk"))).isFalse();
    clash.during(() -> assertThatThrownBy(job::call).hasMessageContaining("AMBIGUOUS_REFERENCE"));
  }
}
