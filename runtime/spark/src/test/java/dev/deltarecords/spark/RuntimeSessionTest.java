package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Drives the Databricks Runtime branch on open-source Spark, with views in place of {@code
 * information_schema}. That Spark cannot describe a Delta table as JSON, so reading one is not
 * here.
 */
class RuntimeSessionTest {
  private static final SchemaName SCHEMA = SchemaName.parse("spark_catalog.runtime");
  private static SparkSession spark;

  @BeforeAll
  static void pretendToBeDatabricks() {
    spark = TestSpark.session().newSession();
    spark.conf().set("spark.databricks.clusterUsageTags.sparkVersion", "17.3.x-scala2.13");
    spark.sql("CREATE SCHEMA runtime");
    spark.sql("CREATE TABLE runtime.files (id BIGINT) USING PARQUET");
    spark.sql("CREATE SCHEMA information_schema");
    spark.sql("CREATE VIEW information_schema.schemata AS SELECT 'runtime' schema_name");
    spark.sql(
        "CREATE VIEW information_schema.tables AS SELECT 'runtime' table_schema, 'files' table_name, 'MANAGED' table_type");
  }

  @AfterAll
  static void dropSchemas() {
    if (spark != null) {
      spark.sql("DROP SCHEMA information_schema CASCADE");
      spark.sql("DROP SCHEMA runtime CASCADE");
    }
  }

  private static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(SCHEMA.table(name))
        .column(Column.of("id", ScalarType.BIGINT).notNull());
  }

  @Test
  void isDetectedByTheSettingOrTheVariable() {
    assertThat(RuntimeSession.isDatabricks(spark, Map.of())).isTrue();
    assertThat(RuntimeSession.isDatabricks(TestSpark.session(), Map.of())).isFalse();
    assertThat(
            RuntimeSession.isDatabricks(
                TestSpark.session(), Map.of("DATABRICKS_RUNTIME_VERSION", "17.3")))
        .isTrue();
  }

  @Test
  void isDetectedOnServerlessWhereTheSettingCannotBeRead() {
    org.apache.spark.sql.classic.SparkSession serverless =
        new org.apache.spark.sql.classic.SparkSession(spark.sparkContext()) {
          @Override
          public org.apache.spark.sql.classic.RuntimeConfig conf() {
            return new org.apache.spark.sql.classic.RuntimeConfig(sessionState().conf()) {
              @Override
              public String get(String key, String fallback) {
                throw new IllegalStateException(
                    "[CONFIG_NOT_AVAILABLE] Configuration " + key + " is not available.");
              }
            };
          }
        };
    assertThat(RuntimeSession.isDatabricks(serverless, Map.of())).isTrue();
    assertThat(new RuntimeSession(serverless).hasDefaultFor("delta.enableChangeDataFeed"))
        .isFalse();
  }

  @Test
  void knowsWhichPropertiesAClusterGivesNewTables() {
    SparkSession cluster = spark.newSession();
    cluster.conf().set("spark.databricks.delta.properties.defaults.enableChangeDataFeed", "true");
    assertThat(new RuntimeSession(cluster).hasDefaultFor("delta.enableChangeDataFeed")).isTrue();
    assertThat(new RuntimeSession(cluster).hasDefaultFor("delta.logRetentionDuration")).isFalse();
  }

  @Test
  void usesOnlyTheCallersThread() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    SparkSession watched =
        new org.apache.spark.sql.classic.SparkSession(spark.sparkContext()) {
          @Override
          public org.apache.spark.sql.classic.Dataset<Row> sql(String text) {
            threads.add(Thread.currentThread());
            return (org.apache.spark.sql.classic.Dataset<Row>) spark.sql(text);
          }
        };
    new RuntimeSession(watched)
        .engine()
        .sync(Tables.of(table("first").build(), table("second").build()));
    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void sendsUnityCatalogsSqlAndReportsHowFarItGot() {
    try (Engine engine = SparkDelta.engine(spark)) {
      Tables tagged = Tables.of(table("tagged").tag("pii", "no").build());
      TableRun run =
          catchThrowableOfType(SyncFailedException.class, () -> engine.sync(tagged))
              .report()
              .tableRuns()
              .get(0);

      assertThat(spark.catalog().tableExists("runtime.tagged")).isTrue();
      ExecutionFailure failure = (ExecutionFailure) run.failures().get(0);
      assertThat(failure.statementIndex()).isEqualTo(1);
      assertThat(failure.sql()).endsWith("SET TAGS ('pii' = 'no')");
      assertThat(failure.diagnostic()).contains("PARSE_SYNTAX_ERROR");
      assertThat(failure.outcomeUnknown()).isFalse();
    }
  }

  /** The description is that of a runtime before 17.3, which shows no masks. */
  @Test
  void readsAndChangesMasksAndGrants() {
    Map<String, String> answers =
        Map.of(
            "DESCRIBE",
                """
      SELECT '{"table_name":"files","type":"MANAGED","provider":"delta","table_properties":{"delta.minWriterVersion":"2"},
        "columns":[{"name":"id","nullable":false,"type":{"name":"bigint"}}]}'
      """,
            "column_masks",
                "SELECT 'runtime' table_schema, 'files' table_name, 'id' column_name, 'spark_catalog.runtime.old' mask_name, NULL using_columns",
            "SHOW GRANTS",
                "SELECT * FROM VALUES ('bi', 'MODIFY', 'TABLE'), ('bi', 'SELECT', 'SCHEMA') AS t(Principal, ActionType, ObjectType)");
    List<String> changes = new ArrayList<>();
    SparkSession scripted =
        new org.apache.spark.sql.classic.SparkSession(spark.sparkContext()) {
          @Override
          public org.apache.spark.sql.classic.Dataset<Row> sql(String text) {
            if (text.matches("(ALTER|GRANT|REVOKE) .*")) {
              changes.add(text.replace("`spark_catalog`.`runtime`.", ""));
            }
            String query =
                answers.keySet().stream()
                    .filter(text::contains)
                    .map(answers::get)
                    .findFirst()
                    .orElse(
                        text.matches(".*\\.(schemata|tables) .*") ? text : "SELECT 1 WHERE false");
            return (org.apache.spark.sql.classic.Dataset<Row>) spark.sql(query);
          }
        };
    Column id =
        Column.of("id", ScalarType.BIGINT).notNull().withMask(AccessPolicy.of("runtime.hide"));

    SyncReport report =
        new RuntimeSession(scripted)
            .engine()
            .sync(
                Tables.of(
                    table("files")
                        .replaceColumns(List.of(id))
                        .grant(Grant.of("bi", "SELECT"))
                        .build()));

    assertThat(report.renderDiff()).contains("(was spark_catalog.runtime.old)");
    assertThat(changes)
        .containsExactly(
            "REVOKE MODIFY ON TABLE `files` FROM `bi`",
            "ALTER TABLE `files` ALTER COLUMN `id` SET MASK `hide`",
            "GRANT SELECT ON TABLE `files` TO `bi`");
    assertThatThrownBy(SparkDelta.engine(spark)::withoutGovernance)
        .hasMessageContaining("cannot be left out");
  }

  @Test
  void readsSparksOwnDescriptionOfAnotherFormat() {
    try (Engine engine = SparkDelta.engine(spark)) {
      assertThat(
              engine
                  .plan(Tables.of(table("files").build()))
                  .tableRuns()
                  .get(0)
                  .failures()
                  .get(0)
                  .message())
          .containsIgnoringCase("in the format parquet");
    }
  }

  @Test
  void givesCellsByLowercasedLabelWithoutNulls() {
    assertThat(
            new RuntimeSession(spark)
                .query("SELECT 1 AS N, '' AS s, NULL AS gone, map('k', 'a\"b') AS m")
                .get(0))
        .isEqualTo(Map.of("n", 1, "s", "", "m", Map.of("k", "a\"b")));
  }

  @Test
  void loadsNoClassOfOpenSourceDelta() throws Exception {
    try (URLClassLoader loader = WithoutDelta.loader();
        Engine engine = WithoutDelta.engine(loader, spark)) {
      assertThat(engine.sync(Tables.of(table("isolated").build())).hasChanges()).isTrue();
    }
  }
}
