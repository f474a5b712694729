package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static dev.deltarecords.spark.RowsSurviveTest.evolving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.impact.Access;
import dev.deltarecords.impact.Flow;
import dev.deltarecords.impact.Jobs;
import dev.deltarecords.lineage.LineageFile;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.local.LocalDelta;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records real pipelines, and plans changes against them. */
class LineageListenerTest {
  @TempDir Path folder;

  private final SparkSession spark = TestSpark.session();

  private void record(Runnable jobs) throws Exception {
    spark.sparkContext().listenerBus().waitUntilEmpty();
    spark.conf().set(LineageListener.FOLDER, folder.toString());
    try {
      jobs.run();
      spark.sparkContext().listenerBus().waitUntilEmpty();
    } finally {
      spark.conf().unset(LineageListener.FOLDER);
    }
  }

  private List<Lineage> recorded() {
    return LineageFile.plansIn(folder).stream()
        .map(file -> LineageFile.read(file).lineage())
        .toList();
  }

  private static DesiredTable.Builder strings(TableName name, String... columns) {
    return evolving(
        name, Stream.of(columns).map(column -> column(column, "STRING")).toArray(Column[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"spark_catalog", "dev"})
  void aThreeHopPipelineProtectsTheColumnsThatItReads(String catalog) throws Exception {
    spark.sql("CREATE SCHEMA IF NOT EXISTS " + catalog + ".pipe");
    SchemaName s = new SchemaName(catalog, "pipe");
    Engine engine = SparkDelta.engine(spark);
    DesiredTable raw =
        strings(s.table("raw"), "region", "spare")
            .column(column("email", "STRING").withTag("pii", ""))
            .build();
    DesiredTable clean =
        strings(s.table("clean")).column(column("address", "STRING").withTag("pii", "")).build();
    Tables declared =
        Tables.of(
            raw,
            clean,
            strings(s.table("regions"), "code").build(),
            strings(s.table("domains"), "domain").build(),
            strings(s.table("report"), "label", "note").build());
    (catalog.equals("dev") ? LocalDelta.engine(TestSpark.warehouse()) : engine).sync(declared);
    spark.sql("INSERT INTO " + s + ".report VALUES (1, 'old', 'kept')");

    record(
        () -> {
          for (int day : new int[] {1, 2}) {
            spark.sql(
                "INSERT INTO %1$s.clean SELECT r.id, lower(email) FROM %1$s.raw r JOIN %1$s.regions g ON r.region = g.code WHERE r.id > %2$d"
                    .formatted(s, day));
          }
          spark
              .table(s + ".clean")
              .selectExpr("id", "substring_index(address, '@', -1) AS domain")
              .write()
              .format("delta")
              .mode("append")
              .saveAsTable(s + ".domains");
          spark.sql(
              "MERGE INTO %1$s.report t USING %1$s.domains d ON t.id = d.id WHEN MATCHED THEN UPDATE SET label = d.domain"
                  .formatted(s));
        });

    assertThat(recorded())
        .allMatch(Lineage::isComplete)
        .map(job -> (job.tablesRead() + " > " + job.targetTable()).replace(s + ".", ""))
        .containsExactlyInAnyOrder(
            "[raw, regions] > clean", "[clean] > domains", "[domains, report] > report");
    Jobs jobs = Jobs.load(folder);
    Function<DesiredTable.Builder, TableRun> plan =
        table -> engine.withRule(jobs.rule()).plan(Tables.of(table.build())).tableRuns().get(0);

    ValidationFailure refusal =
        (ValidationFailure)
            plan.apply(strings(raw.name(), "region", "spare").dropped("email")).failures().get(0);
    assertThat(refusal.rule()).isEqualTo("ColumnReadByJobs");
    assertThat(refusal.message()).contains("read by " + s + ".clean-", s + ".report.label");
    assertThat(refusal.details())
        .singleElement()
        .asString()
        .containsSubsequence("[" + s + ".clean-", "[" + s + ".domains-", "[" + s + ".report-");
    assertThat(plan.apply(strings(raw.name(), "email", "spare").dropped("region")).failures())
        .singleElement()
        .asString()
        .contains("(join)");
    assertThat(plan.apply(strings(raw.name(), "email", "region").dropped("spare")).status())
        .isEqualTo(TableStatus.SUCCESS);
    assertThat(jobs.downstream(s + ".report.note").accesses())
        .as("a column that MERGE leaves alone")
        .isEmpty();
    assertThat(jobs.downstream(s + ".report.label").accesses())
        .extracting(Access::kind)
        .containsExactly(Access.Kind.WRITE);

    assertThat(jobs.tagLeaks(declared, "pii").flows())
        .extracting(
            flow -> flow.from().column(),
            flow -> flow.to().column(),
            (Flow flow) -> flow.hops().size())
        .containsExactly(tuple("address", "domain", 1), tuple("address", "label", 2));
  }

  @Test
  void otherKindsOfJobAreNamedAndDeltasOwnQueriesLeftOut() throws Exception {
    spark.sql("CREATE TABLE dev.kinds.t USING delta AS SELECT 1 AS id, 2 AS n, 3 AS spare");
    String path = TestSpark.warehouse().resolve("dev/kinds").toString();
    record(
        () -> {
          spark.sql("CREATE TABLE dev.kinds.ctas USING delta AS SELECT id FROM dev.kinds.t");
          spark.sql("UPDATE dev.kinds.t SET n = n + 1 WHERE id = 1");
          spark.sql("DELETE FROM dev.kinds.ctas WHERE id IN (1, 2)");
          spark
              .read()
              .format("delta")
              .load(path + "/t")
              .select("id")
              .write()
              .format("delta")
              .save(path + "/by_path");
          spark.sql("SELECT (SELECT max(id) FROM dev.kinds.t)").collectAsList();
          spark.sql("ALTER TABLE dev.kinds.t ADD CONSTRAINT c CHECK (spare > 0)");
          spark.sql("SELECT 1").collectAsList();
        });

    assertThat(recorded())
        .allMatch(Lineage::isComplete)
        .map(job -> (job.tablesRead() + " > " + job.targetTable()).replace("dev.kinds.", ""))
        .containsExactlyInAnyOrder(
            "[t] > ctas", "[t] > t", "[ctas] > ctas", "[t] > by_path", "[t] > null");
    assertThat(Jobs.load(folder).downstream("dev.kinds.t.n").accesses())
        .extracting(Access::kind)
        .containsExactly(Access.Kind.VALUE, Access.Kind.WRITE);
    assertThat(Jobs.load(folder).downstream("dev.kinds.t.spare").accesses()).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenFailsNoJob() throws Exception {
    folder = Files.writeString(folder.resolve("file"), "");
    record(() -> spark.sql("CREATE TABLE dev.unwritable.t USING delta AS SELECT 1 AS id"));
    assertThat(TestSpark.rows("SELECT * FROM dev.unwritable.t")).hasSize(1);
  }

  @Test
  void theEscapeOfALikeIsRecorded() throws Exception {
    spark.sql("CREATE TABLE dev.escapes.t (a STRING) USING delta");

    record(
        () ->
            spark
                .sql(
                    "SELECT a LIKE 'x!%' ESCAPE '!' AS p, a ILIKE 'y#_' ESCAPE '#' AS q, a LIKE 'z%' AS r FROM dev.escapes.t")
                .collect());

    assertThat(recorded().get(0).columns())
        .map(column -> column.transformation().replace("dev.escapes.t.", ""))
        .containsExactly("a LIKE 'x!%' ESCAPE '!'", "a ILIKE 'y#_' ESCAPE '#'", "a LIKE 'z%'");
  }

  @Test
  void theFolderMayBeAFileUrlButNoOtherUrl() throws Exception {
    spark.sql("CREATE TABLE dev.urls.t (a STRING) USING delta");

    for (String url : List.of("dbfs:/jobs", folder.resolve("by url").toUri().toString())) {
      record(
          () -> {
            spark.conf().set(LineageListener.FOLDER, url);
            spark.sql("SELECT a FROM dev.urls.t").collect();
          });
    }

    assertThat(Path.of("dbfs:")).doesNotExist();
    assertThat(LineageFile.plansIn(folder.resolve("by url"))).hasSize(1);
  }
}
