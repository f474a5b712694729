package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.testkit.internal.RandomRecords;
import dev.deltarecords.testkit.internal.RandomRecords.Everything;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the local backend writes, real Spark reads, and the reverse. */
@Tag("slow")
class RowsAcrossBackendsTest {
  private record Old(Integer count, String gone, Instant at) {}

  private record Changed(Long total, Instant at) {}

  private record Numbered(long id, String text) {}

  private record Pair(String first, String second) {}

  private record Holder(Map<String, Pair> byKey, List<Pair> items) {}

  private record Dated(LocalDate day, Instant at, LocalDateTime local) {}

  private final TableName name = TableCopy.fresh().name();
  private final Engine spark = SparkDelta.engine(TestSpark.session());
  private final Engine local = LocalDelta.engine(TestSpark.warehouse());

  private <R extends Record> RowType<R> synced(
      Class<R> record, DesiredTable.Builder table, String... layouts) {
    local.sync(Tables.of(table.build()));
    return RowType.of(record, table.build(), layouts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "name", "id"})
  void everyType(String mapping) {
    DesiredTable.Builder table = RandomRecords.table(name);
    if (!mapping.equals("none")) {
      table.property(TableProperties.COLUMN_MAPPING_MODE, mapping).partitionedBy("flag", "size");
    }
    RowType<Everything> type = synced(Everything.class, table, RandomRecords.LAYOUT);
    List<Everything> rows = new RandomRecords(mapping.hashCode()).rows(60);
    local.rows(type).append(rows.subList(0, 30));
    spark.rows(type).append(rows.subList(30, 60));
    Everything wanted =
        rows.stream()
            .filter(row -> row.times().at() != null && row.price() != null)
            .findFirst()
            .orElseThrow();
    for (Engine engine : List.of(local, spark)) {
      assertThat(engine.rows(type).toList().stream().map(Everything::describe))
          .containsExactlyInAnyOrderElementsOf(rows.stream().map(Everything::describe).toList());
      try (Stream<Everything> found =
          engine.rows(type).stream("at = ? AND price = ?", wanted.times().at(), wanted.price())) {
        assertThat(found.map(Everything::id)).containsExactly(wanted.id());
      }
    }
  }

  @Test
  void beforeAndAfterARenameAWideningADropAndADelete() {
    UnaryOperator<DesiredTable.Builder> finish =
        table ->
            table
                .column(Column.of("at", ScalarType.TIMESTAMP))
                .partitionedBy("at")
                .property(TableProperties.COLUMN_MAPPING_MODE, "name")
                .property(TableProperties.TYPE_WIDENING, "true")
                .property("delta.enableDeletionVectors", "true")
                .property("delta.enableRowTracking", "true")
                .property("delta.checkpointInterval", "4");
    Instant at = Instant.parse("2026-03-01T12:00:00.000001Z");
    RowType<Old> old =
        synced(
            Old.class,
            finish.apply(
                DesiredTable.builder(name)
                    .column(Column.of("count", ScalarType.INT))
                    .column(Column.of("gone", ScalarType.STRING))));
    local.rows(old).append(List.of(new Old(1, "a", at), new Old(9, "a", at)));
    spark.rows(old).append(List.of(new Old(2, "b", at)));
    TestSpark.sql("DELETE FROM " + name + " WHERE count = 9");
    RowType<Changed> changed =
        synced(
            Changed.class,
            finish.apply(
                DesiredTable.builder(name)
                    .column(Column.of("total", ScalarType.BIGINT).withRenamedFrom("count"))
                    .dropped("gone")));
    local.rows(changed).append(List.of(new Changed(3L << 40, null)));
    spark.rows(changed).append(List.of(new Changed(4L << 40, at)));
    for (Engine engine : List.of(local, spark)) {
      assertThat(engine.rows(changed).toList())
          .containsExactlyInAnyOrder(
              new Changed(1L, at),
              new Changed(2L, at),
              new Changed(3L << 40, null),
              new Changed(4L << 40, at));
    }
  }

  @Test
  void eachContinuesTheOthersIdentitiesAndTransactions() {
    RowType<Numbered> type =
        synced(
            Numbered.class,
            DesiredTable.builder(name)
                .column(
                    Column.of("id", ScalarType.BIGINT)
                        .notNull()
                        .withIdentity(new Identity(true, 1, 1)))
                .column(Column.of("text", ScalarType.STRING))
                .property("delta.checkpointInterval", "2"));
    List<Numbered> batch = List.of(new Numbered(0, "a"), new Numbered(0, "b"));
    assertThat(
            List.of(
                local.rows(type).appendOnce("w", 1, batch),
                spark.rows(type).appendOnce("w", 1, batch),
                spark.rows(type).appendOnce("w", 2, batch),
                local.rows(type).appendOnce("w", 2, batch),
                local.rows(type).appendOnce("w", 3, batch)))
        .containsExactly(true, false, true, false, true);
    assertThat(spark.rows(type).toList())
        .extracting(Numbered::id)
        .hasSize(6)
        .doesNotHaveDuplicates();
  }

  @Test
  void fieldsInsideAMapAreFoundByNameAndAStructOutlivesItsFields() {
    TestSpark.sql(
        "CREATE TABLE "
            + name
            + " (by_key MAP<STRING, STRUCT<gone: STRING, second: STRING, first: STRING>>, items ARRAY<STRUCT<gone: STRING>>) USING delta TBLPROPERTIES ('delta.columnMapping.mode' = 'name')");
    TestSpark.sql(
        "INSERT INTO "
            + name
            + " VALUES (map('k', struct('x', '2', '1')), array(struct('x'), NULL))");
    TestSpark.sql("ALTER TABLE " + name + " ALTER COLUMN by_key.value.first FIRST");
    TestSpark.sql(
        "ALTER TABLE "
            + name
            + " ADD COLUMNS (items.element.first STRING, items.element.second STRING)");
    TestSpark.sql("ALTER TABLE " + name + " DROP COLUMNS (by_key.value.gone, items.element.gone)");
    String pair = "STRUCT<first: STRING, second: STRING>";
    RowType<Holder> type =
        RowType.of(
            Holder.class,
            DesiredTable.builder(name)
                .column(column("by_key", "MAP<STRING, " + pair + ">"))
                .column(column("items", "ARRAY<" + pair + ">"))
                .build());

    assertThat(local.rows(type).toList())
        .containsExactly(
            new Holder(Map.of("k", new Pair("1", "2")), Arrays.asList(new Pair(null, null), null)))
        .isEqualTo(spark.rows(type).toList());
  }

  private RowType<Dated> dated() {
    return synced(
        Dated.class,
        DesiredTable.builder(name)
            .column(column("day", "DATE"))
            .column(column("at", "TIMESTAMP"))
            .column(column("local", "TIMESTAMP_NTZ")));
  }

  @ParameterizedTest
  @CsvSource({
    "-0500-01-01T00:00:00, <, 0100-01-01T00:00:00",
    "1969-12-31T23:59:59.999999, =, 1969-12-31T23:59:59.999999",
    "+12000-01-01T00:00:00, >, 9000-01-01T00:00:00"
  })
  void neitherSkipsAFileThatHoldsARemoteTime(
      LocalDateTime stored, String operator, LocalDateTime limit) {
    RowType<Dated> type = dated();
    Dated row = new Dated(stored.toLocalDate(), stored.toInstant(ZoneOffset.UTC), stored);
    local.rows(type).append(List.of(row));

    for (Engine engine : List.of(local, spark)) {
      try (Stream<Dated> found =
          engine.rows(type).stream(
              "day # ? AND at # ? AND local # ?".replace("#", operator),
              limit.toLocalDate(),
              limit.toInstant(ZoneOffset.UTC),
              limit)) {
        assertThat(found).containsExactly(row);
      }
    }
  }

  @Test
  void anAncientValueInTheLegacyCalendarIsRefused() {
    RowType<Dated> type = dated();
    SparkSession legacy = TestSpark.session().newSession();
    legacy.conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", "LEGACY");
    legacy.conf().set("spark.sql.parquet.int96RebaseModeInWrite", "LEGACY");
    Dated modern =
        new Dated(LocalDate.of(1582, 10, 15), Instant.parse("1900-01-01T00:00:00Z"), null);
    SparkDelta.engine(legacy).rows(type).append(List.of(modern));
    assertThat(local.rows(type).toList()).containsExactly(modern);

    SparkDelta.engine(legacy)
        .rows(type)
        .append(List.of(new Dated(LocalDate.of(1000, 1, 1), null, null)));

    assertThatThrownBy(local.rows(type)::toList).hasMessageContaining("legacy calendar");
  }

  @Test
  void aSessionsSettingsDoNotLoseRowsInSilence() {
    RowType<Numbered> type =
        synced(
            Numbered.class,
            DesiredTable.builder(name)
                .column(column("id", "BIGINT"))
                .column(column("text", "STRING")));
    SparkSession session = TestSpark.session().newSession();
    Rows<Numbered> rows = SparkDelta.engine(session).rows(type);
    List<Numbered> batch = List.of(new Numbered(1, "it's"));
    local.rows(type).appendOnce("job", 1, batch);

    session.conf().set("spark.databricks.delta.write.txnAppId", "job");
    session.conf().set("spark.databricks.delta.write.txnVersion", "1");
    assertThatThrownBy(() -> rows.append(batch))
        .hasMessageContainingAll("Nothing was appended", "txnAppId");
    session.conf().set("spark.sql.parser.escapedStringLiterals", "true");
    assertThatThrownBy(() -> rows.stream("text = ?", "it's"))
        .hasMessageContaining("escapedStringLiterals");
  }

  @Test
  void aSessionsPreferencesChangeNoTypeAndLeaveNothingToPlan() {
    SparkSession session = TestSpark.session().newSession();
    session.conf().set("spark.sql.timestampType", "TIMESTAMP_NTZ");
    session.conf().set("spark.sql.charAsVarchar", "true");
    session.conf().set("spark.databricks.delta.properties.defaults.columnMapping.mode", "name");
    Engine engine = SparkDelta.engine(session);
    DesiredTable table =
        DesiredTable.builder(name)
            .column(column("code", "CHAR(2)"))
            .column(column("at", "TIMESTAMP"))
            .build();
    record Stamp(String code, Instant at) {}
    RowType<Stamp> type = RowType.of(Stamp.class, table);
    Stamp row = new Stamp("GB", Instant.parse("2026-03-08T02:30:00Z"));

    engine.sync(Tables.of(table));
    engine.rows(type).append(List.of(row));

    assertThat(local.rows(type).toList()).containsExactly(row);
    assertThat(engine.plan(Tables.of(table)).render()).contains("1 unchanged");
  }

  @Test
  void aGeneratedColumnMayRelyOnWhatTheSessionMeansByTimestamp() {
    SparkSession session = TestSpark.session().newSession();
    session.conf().set("spark.sql.timestampType", "TIMESTAMP_NTZ");
    Tables tables =
        Tables.of(
            DesiredTable.builder(name)
                .column(column("text", "STRING"))
                .column(column("at", "TIMESTAMP_NTZ").withGeneratedAs("CAST(text AS TIMESTAMP)"))
                .build());

    SparkDelta.engine(session).sync(tables);

    assertThat(SparkDelta.engine(session).plan(tables).render()).contains("1 unchanged");
  }

  @Test
  void onlyOneCommitCanDropAFieldAndSetItsStructsDefault() {
    DesiredTable.Builder before =
        DesiredTable.builder(name)
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .column(column("id", "INT"))
            .column(
                column("s", "STRUCT<a: INT, gone: INT, b: INT>")
                    .withDefaultValue("named_struct('a', 1, 'gone', 5, 'b', 2)"));
    DesiredTable after =
        DesiredTable.builder(name)
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .column(column("id", "INT"))
            .column(
                column("s", "STRUCT<a: INT, b: INT>")
                    .withDefaultValue("named_struct('a', 1, 'b', 2)"))
            .dropped("s.gone")
            .build();
    local.sync(Tables.of(before.build()));

    assertThat(spark.plan(Tables.of(after)).render()).contains("NotSupportedByBackend", "s.gone");

    local.sync(Tables.of(after));
    TestSpark.session().sql("INSERT INTO " + name + " (id) VALUES (1)");
    assertThat(TestSpark.session().sql("SELECT to_json(s) FROM " + name).first().getString(0))
        .isEqualTo("{\"a\":1,\"b\":2}");
  }

  @Test
  void aSessionsDefaultPropertiesAreKeptUnlessTheRecordSaysThatTheyAreAbsent() {
    SparkSession session = TestSpark.session().newSession();
    String defaults = "spark.databricks.delta.properties.defaults.";
    session.conf().set(defaults + "enableChangeDataFeed", "true");
    session.conf().set(defaults + "logRetentionDuration", "interval 60 days");
    session.conf().set(defaults + "dataSkippingNumIndexedCols", "5");
    Engine engine = SparkDelta.engine(session);
    Tables tables =
        Tables.of(
            DesiredTable.builder(name)
                .column(column("id", "BIGINT"))
                .absentProperties("delta.dataSkippingNumIndexedCols")
                .build());

    engine.sync(tables);

    assertThat(engine.plan(tables).render()).contains("1 unchanged");
    assertThat(local.plan(tables).render())
        .contains(
            "PropertyMustBeDeclared", "delta.enableChangeDataFeed", "delta.logRetentionDuration");
    assertThat(session.conf().get(defaults + "dataSkippingNumIndexedCols")).isEqualTo("5");
  }

  @Test
  void openSourceUnityCatalogIsKnownToMapItsTables() {
    SparkSession session = TestSpark.session().newSession();
    OpenSourceExecutor executor = new OpenSourceExecutor(session, new OpenSourceReader(session));
    assertThat(executor.hasUnityCatalog()).isFalse();

    session.conf().set("spark.sql.catalog.uc", "io.unitycatalog.spark.UCSingleCatalog");
    assertThat(executor.hasUnityCatalog()).isTrue();
  }

  @Test
  void aNullIsRefusedWhereAnArrayOrAMapAllowsNone() throws IOException {
    RowType<Holder> type =
        synced(
            Holder.class,
            DesiredTable.builder(name)
                .column(column("by_key", "MAP<STRING, STRUCT<first: STRING, second: STRING>>"))
                .column(column("items", "ARRAY<STRUCT<first: STRING, second: STRING>>")));
    Path log =
        TestSpark.warehouse()
            .resolve(Path.of(name.catalog(), name.schema(), name.table(), "_delta_log"));
    Path commit = log.resolve("00000000000000000000.json");
    Files.writeString(
        commit, Files.readString(commit).replace("ontainsNull\\\":true", "ontainsNull\\\":false"));
    Files.deleteIfExists(log.resolve("00000000000000000000.crc"));
    Holder good = new Holder(Map.of(), List.of(new Pair(null, null)));
    Holder badItem = new Holder(null, Collections.singletonList(null));
    Holder badValue = new Holder(Collections.singletonMap("k", null), null);

    assertThatThrownBy(() -> spark.rows(type).append(List.of(good, badItem)))
        .hasMessageEndingWith("In row 2 (index 1): \"items.element\" is null, but it is NOT NULL.");
    assertThatThrownBy(() -> spark.rows(type).append(List.of(badValue)))
        .hasMessageContaining("\"by_key.value\" is null");
  }
}
