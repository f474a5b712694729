package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.StandIns.SALES;
import static dev.deltarecords.databricks.StandIns.table;
import static dev.deltarecords.databricks.StandIns.tables;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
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
