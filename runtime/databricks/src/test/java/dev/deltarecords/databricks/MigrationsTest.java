package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.StandIns.SALES;
import static dev.deltarecords.databricks.StandIns.table;
import static dev.deltarecords.databricks.StandIns.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SchemaRun;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.testkit.internal.InterruptedMigration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@Tag("slow")
class MigrationsTest extends OnStandIn {
  private InterruptedMigration migration(String name) {
    return new InterruptedMigration(engine, SALES.table(name), warehouse::sql);
  }

  @Test
  void anotherSyncMayComeBetweenEachPairOfStatements() {
    migration("t").syncBetweenEachPair();
  }

  @Test
  void aSyncThatNobodyDisturbsReachesTheLastStatementOfItsFirstPlan() {
    InterruptedMigration migration = migration("t");
    migration.failAfter(migration.statements() - 1);
  }

  @Test
  void aWriterMayComeBetweenEachPairOfStatements() {
    assertThat(migration("t").writeBetweenEachPair()).isGreaterThan(10);
  }

  @Test
  @EnabledIfSystemProperty(named = "migrations.exhaustive", matches = "true")
  void theNextSyncFinishesAfterAFailureAtEachStatement() {
    for (int left = migration("t").statements() - 1; left > 0; left--) {
      migration("t" + left).failAfter(left);
    }
  }

  @Test
  void nothingIsFilledOrTestedThroughAMaskOrARowFilter() {
    Column email = Column.of("email", ScalarType.STRING);
    Column copy = Column.of("copy", ScalarType.STRING);
    engine.sync(tables(table("t").column(email)));
    warehouse.sql("CREATE FUNCTION dev.sales.hide(v STRING) RETURNS STRING RETURN NULL");
    warehouse.sql("CREATE FUNCTION dev.sales.mine(id BIGINT) RETURNS BOOLEAN RETURN false");
    warehouse.sql("ALTER TABLE dev.sales.t ALTER COLUMN email SET MASK dev.sales.hide");

    assertThat(failureOf(table("t").column(email).column(copy.withBackfill("email"))).message())
        .contains("\"email\" is masked");
    assertThat(failureOf(table("t").column(email.notNull()).tightened("email")).message())
        .contains("\"email\" is masked");
    DesiredTable.Builder unmasked = table("t").column(email).column(copy.withBackfill("id"));
    assertThat(engine.plan(tables(unmasked)).hasFailures()).isFalse();

    warehouse.sql("ALTER TABLE dev.sales.t SET ROW FILTER dev.sales.mine ON (id)");
    assertThat(failureOf(unmasked).message()).contains("row filter");
    assertThat(failureOf(table("t").column(email).check("c", "id > 0")).message())
        .contains("row filter");
    assertThat(engine.plan(tables(table("t").column(email).column(copy))).hasFailures()).isFalse();
  }

  @Test
  void oldValuesAreDroppedOnlyInAnsiMode() {
    Column texts = Column.of("a", DataType.parse("ARRAY<STRING>"));
    Column numbers =
        Column.of("a", DataType.parse("ARRAY<INT>"))
            .withConvertedFrom("ARRAY<STRING>")
            .withConvertedBy("CAST(a AS ARRAY<INT>)");
    Column copy = Column.of("copy", ScalarType.BIGINT).withBackfill("id");
    Tables converted = tables(mapped().column(numbers).revision(1));
    Engine checking = engine.withDataChecks();
    engine.sync(tables(mapped().column(texts)));
    warehouse.sql("INSERT INTO dev.sales.t VALUES (1, array('1'))");
    assertThat(checking.plan(converted).hasFailures()).isFalse();

    warehouse.sql("INSERT INTO dev.sales.t VALUES (2, array('2', 'x'))");
    warehouse.sql("SET ANSI_MODE = FALSE");
    try {
      warehouse.takeStatements();
      assertThatThrownBy(() -> engine.sync(converted))
          .isInstanceOf(SyncFailedException.class)
          .hasMessageContaining("ansi_mode=true")
          .hasMessageNotContaining("Correct the expression");
      assertThat(takeDdl()).isEmpty();
      // A fill whose source stays can be corrected later.
      assertThat(checking.plan(tables(mapped().column(texts).column(copy))).hasFailures())
          .isFalse();
    } finally {
      warehouse.sql("SET ANSI_MODE = TRUE");
    }
  }

  private static DesiredTable.Builder mapped() {
    return table("t").property(TableProperties.COLUMN_MAPPING_MODE, "name");
  }

  @Test
  void createsAMissingSchemaBeforeItsTables() {
    Engine preview = engine.withSchema("sales", "pr_1");
    Tables tables = tables(table("t").createSchema("For review."));
    assertThat(preview.undeclaredTables(tables)).isEmpty();
    warehouse.takeStatements();

    SyncReport report = preview.sync(tables);

    assertThat(takeDdl())
        .hasSize(2)
        .first()
        .isEqualTo("CREATE SCHEMA `dev`.`pr_1` COMMENT 'For review.'");
    assertThat(report.render()).contains("dev.pr_1  (new schema, applied)");
    assertThat(preview.plan(tables).schemaRuns())
        .extracting(SchemaRun::changeState)
        .containsExactly(ChangeState.UNCHANGED);
  }
}
