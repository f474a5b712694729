package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static dev.deltarecords.spark.RowsSurviveTest.plain;
import static dev.deltarecords.spark.TestSpark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import org.junit.jupiter.api.Test;

class SparkReadsTest {
  private static TableRun plan(DesiredTable.Builder table) {
    return SparkDelta.engine(TestSpark.session()).plan(Tables.of(table.build())).tableRuns().get(0);
  }

  private static String failure(String name) {
    TableRun run = plan(plain(TableName.parse(name)));
    assertThat(run.status()).isEqualTo(TableStatus.READ_FAILED);
    return run.failures().get(0).message();
  }

  @Test
  void aMissingCatalogOrSchemaSaysHowToGetOne() {
    assertThat(failure("prod.sales.t")).contains("withCatalog(\"prod\", \"spark_catalog\")");
    assertThat(failure("spark_catalog.nowhere.t"))
        .contains("CREATE SCHEMA `spark_catalog`.`nowhere`");
  }

  @Test
  void viewsAndOtherFormatsAreUnreadableAndOnlyViewsAreUnlisted() {
    sql("CREATE SCHEMA mixed");
    sql("CREATE VIEW mixed.v AS SELECT 1 AS id");
    sql("CREATE TABLE mixed.p (id INT) USING parquet");
    assertThat(List.of(failure("spark_catalog.mixed.v"), failure("spark_catalog.mixed.p")))
        .allMatch(message -> message.contains("another format than Delta"));
    assertThat(
            SparkDelta.engine(TestSpark.session())
                .inspect(List.of(SchemaName.parse("spark_catalog.mixed")))
                .unreadable())
        .containsOnlyKeys(TableName.parse("spark_catalog.mixed.p"));
  }

  @Test
  void whatOnlyDatabricksHasIsRefusedAtPlanTime() {
    TableRun run =
        plan(
            plain(TableName.parse("dev.limits.t"), column("a", "INT"))
                .property("delta.targetFileSize", "100mb")
                .location("/elsewhere"));
    assertThat(run.failures())
        .map(failure -> ((ValidationFailure) failure).rule())
        .containsExactly("NotSupportedByBackend", "NotSupportedByBackend");
  }

  @Test
  void aLocalWarehouseTakesCtasAndTimeTravelButNoDrop() {
    sql("CREATE TABLE dev.ctas.t USING delta AS SELECT 1 AS id");
    sql("CREATE OR REPLACE TABLE dev.ctas.t USING delta AS SELECT 2 AS id");
    assertThatThrownBy(() -> sql("DROP TABLE dev.ctas.t"))
        .hasMessageContaining("Move or delete its folder");
    assertThat(
            TestSpark.rows(
                "SELECT * FROM dev.ctas.t UNION ALL SELECT * FROM dev.ctas.t VERSION AS OF 0"))
        .containsExactly("{'id':1}", "{'id':2}");
  }
}
