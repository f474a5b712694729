package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.StandIns.table;
import static dev.deltarecords.databricks.StandIns.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rows.RowType;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnityCatalogTest extends OnStandIn {
  private static final Column NOTE = Column.of("note", ScalarType.STRING);

  private static DesiredTable.Builder in(String name) {
    return DesiredTable.builder(TableName.parse(name)).column(StandIns.ID);
  }

  private static DesiredTable.Builder mapped(String name) {
    return table(name).property(TableProperties.COLUMN_MAPPING_MODE, "name");
  }

  @Test
  void tellsAMissingTableFromAHiddenOneAndFromAMissingSchemaOrCatalog() {
    engine.sync(tables(table("secret")));
    warehouse.hide("dev.sales.secret");

    assertThat(engine.plan(tables(table("absent"))).hasChanges()).isTrue();
    assertThat(failureOf(table("secret")))
        .isInstanceOf(ReadFailure.class)
        .extracting(Failure::message)
        .asString()
        .contains("privilege is missing");
    assertThat(failureOf(in("dev.other.t")).message()).endsWith("CREATE SCHEMA `dev`.`other`");
    assertThat(failureOf(in("prod.sales.t")).message()).contains("no catalog \"prod\"");
  }

  @Test
  void aViewIsUnreadableAndUnlisted() {
    engine.sync(tables(table("t")));
    for (String type : List.of("VIEW", "MATERIALIZED_VIEW")) {
      warehouse.setType("dev.sales.t", type);
      assertThat(failureOf(table("t")).message()).contains("is of type " + type);
      assertThat(engine.undeclaredTables(tables(table("other")))).isEmpty();
    }
  }

  @Test
  void aStreamingTableTakesCommentsAndTags() {
    engine.sync(tables(table("events").column(NOTE)));
    warehouse.setType("dev.sales.events", "STREAMING_TABLE");
    Tables annotated =
        tables(
            table("events")
                .scope(TableScope.ANNOTATIONS)
                .column(NOTE.withComment("Note.").withTag("pii", "no"))
                .comment("Events.")
                .tag("tier", "gold"));
    takeDdl();

    engine.sync(annotated);
    assertThat(takeDdl())
        .hasSize(4)
        .filteredOn(sql -> sql.startsWith("ALTER STREAMING TABLE"))
        .hasSize(3);
    assertSettled(annotated);
    assertThat(((ValidationFailure) failureOf(table("events").column(NOTE))).rule())
        .isEqualTo("StreamingTableAnnotationsOnly");
  }

  @Test
  void keysAreFollowedAcrossSchemasAndCatalogs() {
    warehouse.sql("CREATE SCHEMA dev.reports");
    DesiredTable.Builder child =
        in("dev.reports.child")
            .foreignKey(ForeignKey.of("id", StandIns.SALES.table("parent"), "id"));
    Tables both = tables(table("parent").primaryKey(PrimaryKey.of("id")), child);
    engine.sync(both);
    assertSettled(both);

    warehouse.sql("CREATE SCHEMA mart.theirs");
    warehouse.mirror("dev.reports.child", "mart.theirs.far");
    warehouse.sql(
        "ALTER TABLE mart.theirs.far ADD CONSTRAINT fk FOREIGN KEY (id) REFERENCES dev.sales.parent (id)");
    assertThat(failureOf(table("parent")).message())
        .contains("dev.reports.child", "mart.theirs.far");
    warehouse.hide("dev.sales.parent");
    assertThat(engine.plan(tables(child)).tableRuns().get(0).failures())
        .anyMatch(ReadFailure.class::isInstance);
  }

  @Test
  void textThatTheDriverWouldDeleteIsRefusedAtPlanTime() {
    for (DesiredTable.Builder table :
        List.of(
            table("t").column(NOTE).check("c", "note <> \"a escape '' b\""),
            table("t").column(NOTE.withDefaultValue("'a ESCAPE \"\" b'")),
            mapped("t").column(Column.of("a escape '' b", ScalarType.INT)))) {
      ValidationFailure failure = (ValidationFailure) failureOf(table);
      assertThat(failure.rule()).isEqualTo(ValidationFailure.NOT_SUPPORTED_BY_BACKEND);
      assertThat(failure.message()).contains("would be rewritten");
    }
    Tables escaped = tables(table("t").column(NOTE.withDefaultValue("'a ESCAPE \\\"\\\" b'")));
    engine.sync(escaped);
    assertSettled(escaped);
  }

  @Test
  void aCheckThatSparkRedactsStillSettles() {
    Tables declared =
        tables(
            table("links")
                .column(Column.of("url", ScalarType.STRING))
                .check("secure", "url LIKE 'https:%'"));
    engine.sync(declared);
    warehouse.takeStatements();
    assertSettled(declared);
    assertThat(warehouse.takeStatements()).contains("DESCRIBE DETAIL `dev`.`sales`.`links`");
  }

  @Test
  void awkwardCommentsDoNotHideAGeneratedColumn() {
    String awkward = "it's \\' (, C:\\";
    Tables declared =
        tables(
            table("t")
                .column(
                    Column.of(
                        "s",
                        StructType.of(
                            StructField.of("f", ScalarType.INT).withComment("nested " + awkward))))
                .column(NOTE.withComment(awkward))
                .column(
                    Column.of("next", ScalarType.BIGINT)
                        .withGeneratedAs("id + 1")
                        .withComment(awkward)));
    engine.sync(declared);
    assertSettled(declared);
  }

  @Test
  void aRejectedStatementIsReportedInTheServersWords() {
    Tables unknown =
        tables(
            table("u")
                .column(
                    Column.of("note", ScalarType.STRING).withDefaultValue("no_such_function()")));
    takeDdl();

    ExecutionFailure failure =
        (ExecutionFailure)
            catchThrowableOfType(SyncFailedException.class, () -> engine.sync(unknown))
                .report()
                .tableRuns()
                .get(0)
                .failures()
                .get(0);
    assertThat(failure.diagnostic()).startsWith("[UNRESOLVED_ROUTINE]").doesNotContain("USING");
    assertThat(failure.outcomeUnknown()).isFalse();
    assertThat(takeDdl()).hasSize(1);
  }

  @Test
  void anOvertakenPlanNeverUndoesANewerRevision() {
    engine.sync(tables(table("t").revision(1)));
    Tables newest = tables(table("t").comment("Three.").revision(3));
    SyncListener otherWriter =
        new SyncListener() {
          @Override
          public void writingStarted(int tables) {
            engine.sync(newest);
            takeDdl();
          }
        };
    SyncReport report =
        engine.withListener(otherWriter).sync(tables(table("t").comment("Two.").revision(2)));

    assertThat(report.tableRuns().get(0).warnings()).hasSize(1);
    assertThat(takeDdl()).isEmpty();
    assertSettled(newest);
  }

  @Test
  void aPlanOvertakenHalfwayDoesNotDropANewerRevisionsColumn() {
    engine.sync(tables(mapped("t").column(NOTE).revision(1)));
    Tables newest = tables(mapped("t").column(NOTE).revision(3));
    SyncListener otherWriter =
        new SyncListener() {
          @Override
          public void statementApplied(TableName table, String sql) {
            warehouse.sql(
                "ALTER TABLE dev.sales.t SET TBLPROPERTIES ('deltarecords.revision' = '3')");
          }
        };
    engine.withListener(otherWriter).sync(tables(mapped("t").dropped("note").revision(2)));

    assertThat(takeDdl()).noneMatch(sql -> sql.contains("DROP"));
    assertSettled(newest);
  }

  @Test
  void instancesThatStartTogetherAllSucceed() {
    Tables declared =
        tables(
            table("parent").primaryKey(PrimaryKey.of("id")).tag("tier", "gold"),
            table("child").foreignKey(ForeignKey.of("id", StandIns.SALES.table("parent"), "id")));
    StandIns.inParallel(List.of(1, 2, 3, 4), instance -> engine.sync(declared));
    assertSettled(declared);
  }

  @Test
  void aLocationThatHoldsATableIsRegisteredAndCompared() {
    String location = folder.resolve("events").toString();
    engine.sync(StandIns.tables(StandIns.table("first").location(location)));
    warehouse.sql("DROP TABLE IF EXISTS dev.sales.first");
    takeDdl();
    DesiredTable.Builder unsafe =
        StandIns.table("events")
            .location(location)
            .column(Column.of("n", ScalarType.INT).notNull());
    assertThat(failureOf(unsafe).message()).contains("NOT NULL");
    Tables declared =
        StandIns.tables(
            StandIns.table("events")
                .location(location)
                .column(Column.of("n", ScalarType.INT))
                .tag("a", "b"));
    engine.sync(declared);
    assertThat(takeDdl())
        .hasSize(3)
        .first()
        .asString()
        .endsWith("`events` USING DELTA LOCATION '" + location + "'");
    assertSettled(declared);
  }

  @Test
  void aNewTableConvergesWhenThePlatformAddsMappingAndClustering() {
    Tables plain = StandIns.tables(StandIns.table("t"));
    engine.sync(plain);
    warehouse.sql(
        "ALTER TABLE dev.sales.t SET TBLPROPERTIES ('delta.columnMapping.mode' = 'name')");
    warehouse.sql("ALTER TABLE dev.sales.t CLUSTER BY AUTO");
    assertSettled(plain);
    takeDdl();
    engine.sync(StandIns.tables(StandIns.table("t").noClusterByAuto()));
    assertThat(takeDdl()).singleElement().asString().endsWith("CLUSTER BY NONE");
  }

  @Test
  void rowsWithNoValueOfTheirOwnAreRefusedBeforeAnInsertIsSent() {
    record Ticket(long id) {}
    DesiredTable tickets =
        DesiredTable.builder(StandIns.SALES.table("tickets"))
            .column(StandIns.ID.withIdentity(new Identity(true, 1, 1)))
            .build();
    engine.sync(Tables.of(tickets));

    assertThatThrownBy(
            () -> engine.rows(RowType.of(Ticket.class, tickets)).append(List.of(new Ticket(0))))
        .hasMessageContaining("leave every column to the table");
  }
}
