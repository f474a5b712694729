package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static dev.deltarecords.spark.RowsSurviveTest.evolving;
import static dev.deltarecords.spark.RowsSurviveTest.plain;
import static dev.deltarecords.spark.RowsSurviveTest.sync;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.memory.Snapshot;
import dev.deltarecords.spark.RowsSurviveTest.Backend;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only real Delta can confirm about changes that meet, in one plan or from two writers. */
class CombinedChangesTest {
  private static final String STATS = "delta.dataSkippingStatsColumns";

  @Test
  void aGeneratedColumnIsDroppedWithItsSourceAndStatisticsColumnsSettle() {
    TableName t = Backend.SPARK.name("generated_drop");
    Column kept = column("kept", "INT");
    sync(
        Backend.LOCAL,
        evolving(t, kept, column("a", "INT"), column("g", "INT").withGeneratedAs("a + 1"))
            .property(STATS, "id, kept"));
    sync(Backend.SPARK, evolving(t, kept).dropped("a", "g").property(STATS, "id, kept"));
    assertThat(TestSpark.session().table(t.toString()).columns()).containsExactly("id", "kept");
  }

  @Test
  void aNewerRevisionThatArrivesHalfwayIsNotUndone() {
    TableName t = Backend.SPARK.name("overtaken");
    Column a = column("a", "INT");
    sync(Backend.LOCAL, evolving(t, a).revision(1));
    Tables newer = Tables.of(evolving(t, a).revision(3).comment("Keeps a.").build());
    SyncListener otherWriter =
        new SyncListener() {
          @Override
          public void statementApplied(TableName name, String sql) {
            Backend.LOCAL.engine().sync(newer);
          }
        };

    SyncReport report =
        Backend.SPARK
            .engine()
            .withListener(otherWriter)
            .sync(Tables.of(evolving(t).dropped("a").revision(2).build()));

    assertThat(report.tableRuns().get(0).warnings())
        .singleElement()
        .asString()
        .contains("revision 3");
    assertThat(Backend.LOCAL.engine().plan(newer).renderDiff()).isEqualTo("No changes.");
  }

  @Test
  void aMistakeThatLooksLikeARaceIsNotBlamedOnOtherWriters() {
    TableName t = Backend.SPARK.name("no_race");
    Column s = column("s", "ARRAY<STRUCT<a: INT>>");
    sync(Backend.LOCAL, plain(t, s));
    assertThatThrownBy(
            () ->
                Backend.SPARK
                    .engine()
                    .sync(Tables.of(plain(t, s).check("c", "size(s.b) > 0").build())))
        .hasMessageContaining("FIELD_NOT_FOUND")
        .hasMessageNotContaining("Other writers");
  }

  @Test
  void aLambdaInACheckIsRefusedBecauseDeltasParserTearsItApart() {
    DesiredTable.Builder table =
        plain(Backend.SPARK.name("lambda"), column("n", "ARRAY<INT>"))
            .check("arrow", "string(id) <> '->'")
            .check("lambda", "forall(n, x -> x > 0)");
    assertThat(Backend.SPARK.engine().plan(Tables.of(table.build())).tableRuns().get(0).failures())
        .singleElement()
        .asString()
        .contains("NotSupportedByBackend", "CHECK lambda");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id::string <> ''",
        "id << 1 > 0",
        "id >> 1 > 0",
        "string(id) RLIKE r'\\d'",
        "id || 'a' != \"b\" AND NOT id <=> 1e3 AND id == 0.5BD AND DATE'2020-01-01' IS NOT NULL"
      })
  void aCheckThatDeltaRespellsSettlesOrIsRefusedAtPlanTime(String expression) {
    Tables tables =
        Tables.of(
            plain(Backend.SPARK.name("respelled_" + Integer.toHexString(expression.hashCode())))
                .check("c", expression)
                .build());
    SyncReport plan = Backend.SPARK.engine().plan(tables);
    if (plan.hasFailures()) {
      assertThat(plan.render()).contains("[NotSupportedByBackend]");
    } else {
      Backend.SPARK.engine().sync(tables);
      assertThat(Backend.SPARK.engine().plan(tables).renderDiff()).isEqualTo("No changes.");
    }
  }

  private static String refusal(Engine engine, DesiredTable.Builder table) {
    return engine.plan(Tables.of(table.build())).tableRuns().get(0).failures().stream()
        .map(Failure::message)
        .collect(joining("\n"));
  }

  @Test
  void whatDeltaWouldFailHalfwayIsRefusedAtPlanTime() {
    TableName t = Backend.SPARK.name("halfway");
    Column odd = column("p#q", "INT");
    Column struct = column("s", "STRUCT<code: VARCHAR(3), n: INT>");
    sync(Backend.LOCAL, evolving(t, odd, struct, column("a", "INT")).property(STATS, "`p#q`"));
    Engine spark = Backend.SPARK.engine();

    assertThat(refusal(spark, evolving(t, odd, struct).dropped("a"))).contains("p#q", "backticks");
    assertThat(
            refusal(
                spark,
                evolving(t, odd, column("s", "STRUCT<n: INT>"), column("a", "INT"))
                    .dropped("s.code")))
        .contains("keep the limits");
    assertThat(
            refusal(
                spark,
                plain(Backend.SPARK.name("unknown"))
                    .property("delta.someFutureSetting", "1")
                    .property("delta.feature.fromTheFuture", "supported")))
        .contains(
            "does not know delta.feature.fromTheFuture", "does not know delta.someFutureSetting");
    assertThat(
            refusal(
                spark,
                plain(Backend.SPARK.name("retention"))
                    .property("delta.logRetentionDuration", "2 days")))
        .contains("at least as long");
    sync(
        Backend.SPARK,
        evolving(t, odd, struct, column("b", "INT").withRenamedFrom("a")).property(STATS, "`p#q`"));
    sync(Backend.SPARK, evolving(t, odd, struct).dropped("b").absentProperties(STATS));
  }

  @Test
  void aStructWithLimitedTextKeepsItsValuesThroughEveryAlterationOnSpark() {
    TableName t = Backend.SPARK.name("bounded");
    Column list = column("l", "ARRAY<STRUCT<code: CHAR(1), n: INT COMMENT 'Kept.'>>");
    sync(Backend.SPARK, evolving(t, list.notNull(), column("v", "CHAR(2)")));
    TestSpark.sql("INSERT INTO " + t + " SELECT 1, array(named_struct('code', 'a', 'n', 7)), 'ab'");

    sync(
        Backend.SPARK,
        evolving(
            t,
            list.withName("m").withRenamedFrom("l").withComment("New.").withDefaultValue("NULL"),
            column("v", "VARCHAR(4)")));

    TestSpark.sql("INSERT INTO " + t + " (id, v) VALUES (2, 'abcd')");
    assertThat(TestSpark.rows("SELECT m FROM " + t + " WHERE id = 1"))
        .containsExactly("{'m':[{'code':'a','n':7}]}");
  }

  @Test
  void limitedTextThatSparkCouldNotReadOrCreateIsRefused() {
    TableName t = Backend.SPARK.name("unreadable");
    Column abroad = column("s", "STRUCT<code: VARCHAR(3), `größe`: INT>");
    assertThat(refusal(Backend.LOCAL.engine(), evolving(t, abroad))).contains("needs backticks");
    assertThat(refusal(Backend.SPARK.engine(), evolving(t, abroad))).contains("needs backticks");

    Column struct = column("s", "STRUCT<code: VARCHAR(3), n: INT>");
    Column code = column("code", "CHAR(2)");
    assertThat(refusal(Backend.SPARK.engine(), evolving(t, struct, code).property(STATS, "code")))
        .contains("Sync once without");
    sync(Backend.SPARK, evolving(t, struct, code).property(STATS, "s.code"));
    sync(Backend.SPARK, evolving(t, struct, code).property(STATS, "code"));
  }

  @Test
  void aSnapshotKnowsWhichCatalogsAreLocalWarehouses() {
    TableName t = TableName.parse("dev.snapshot.external");
    Engine snapshot =
        Snapshot.fromJson(
                Snapshot.of(Backend.SPARK.engine().inspect(List.of(t.schemaName()))).toJson())
            .engine();
    assertThat(refusal(snapshot, plain(t).location("/elsewhere")))
        .contains("local warehouse")
        .isEqualTo(refusal(Backend.SPARK.engine(), plain(t).location("/elsewhere")));
  }
}
