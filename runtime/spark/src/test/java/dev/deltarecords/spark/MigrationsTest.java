package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SchemaRun;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.testkit.internal.InterruptedMigration;
import dev.deltarecords.testkit.internal.RandomHistory;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class MigrationsTest {
  private static final SchemaName MANAGED = SchemaName.parse("spark_catalog.migrations");
  private static final AtomicInteger NAMES = new AtomicInteger();

  private static Engine spark() {
    TestSpark.sql("CREATE SCHEMA IF NOT EXISTS migrations");
    return SparkDelta.engine(TestSpark.session());
  }

  private static TableName newName() {
    return MANAGED.table("t" + NAMES.incrementAndGet());
  }

  private static InterruptedMigration migration() {
    return new InterruptedMigration(spark(), newName(), TestSpark::sql);
  }

  @Test
  void anotherSyncMayComeBetweenEachPairOfStatements() {
    migration().syncBetweenEachPair();
  }

  @Test
  void aWriterMayComeBetweenEachPairOfStatements() {
    assertThat(migration().writeBetweenEachPair()).isGreaterThan(10);
  }

  @Test
  @EnabledIfSystemProperty(named = "migrations.exhaustive", matches = "true")
  void theNextSyncFinishesAfterAFailureAtEachStatement() {
    for (int left = migration().statements() - 1; left > 0; left--) {
      migration().failAfter(left);
    }
  }

  @Test
  void sparkReadsTheSameValuesAfterAnyHistoryOnEitherBackend() {
    Engine local = LocalDelta.engine(TestSpark.warehouse());
    int compared = 0;
    for (int seed = 0; seed < Integer.getInteger("random.histories", 6); seed++) {
      Optional<List<String>> rows =
          new RandomHistory(seed)
              .check(local, TableName.of("dev", "history" + seed, "t"), MigrationsTest::rows);
      compared += rows.isPresent() ? 1 : 0;
      if (seed % 6 == 0) {
        assertThat(
                new RandomHistory(seed)
                    .check(
                        spark(),
                        TableName.of("dev", "spark_history" + seed, "t"),
                        MigrationsTest::rows))
            .isEqualTo(rows);
      }
    }
    assertThat(compared).isGreaterThan(1);
  }

  private static List<String> rows(ObservedTable table) {
    return TestSpark.rows(
        "SELECT "
            + table.columns().stream().map(Column::name).sorted().collect(joining(", "))
            + " FROM "
            + table.name());
  }

  private static DesiredTable.Builder table(TableName name, Column... columns) {
    return DesiredTable.builder(name)
        .columns(List.of(columns))
        .property(TableProperties.COLUMN_MAPPING_MODE, "name");
  }

  private static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  @Test
  void aNullThatArrivesDuringTheTighteningFailsItsCommit() {
    TableName name = newName();
    spark().sync(Tables.of(table(name, column("a", "INT")).build()));
    Tightening tightening = new OpenSourceReader(TestSpark.session()).tightening(name, "a");

    assertThatThrownBy(
            () -> tightening.run(() -> TestSpark.sql("INSERT INTO " + name + " VALUES (NULL)")))
        .hasMessageContaining("DELTA_CONCURRENT_APPEND");
    assertThat(tightening.run(() -> {})).isFalse();

    TestSpark.sql("DELETE FROM " + name);
    assertThat(tightening.run(() -> {})).isTrue();
    assertThatThrownBy(() -> TestSpark.sql("INSERT INTO " + name + " VALUES (NULL)"))
        .hasMessageContaining("NOT_NULL");
  }

  @Test
  void trailingSpacesThatAnUpdateWouldFailOnChangeNothing() {
    TableName name = newName();
    Column wide = column("wide", "CHAR(5)");
    Tables before = Tables.of(table(name, wide).build());
    spark().sync(before);
    TestSpark.sql("INSERT INTO " + name + " VALUES ('a')");
    Column narrow = column("narrow", "VARCHAR(3)").withBackfill("wide");

    assertThatThrownBy(() -> spark().sync(Tables.of(table(name, wide, narrow).build())))
        .hasMessageContaining("RowsFailFill");
    assertThat(spark().plan(before).tableChangeStates()).containsValue(ChangeState.UNCHANGED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kurtosis(a)",
        "java_method('java.lang.Math', 'random')",
        "row_number()",
        "no_such(a)",
        "a * 2147483647",
        "explode(array(a))",
        "array(a)"
      })
  void anExpressionThatAnUpdateWouldFailOnChangesNothing(String backfill) {
    TableName name = MANAGED.table("unfillable");
    Tables before = Tables.of(table(name, column("a", "INT").notNull()).build());
    if (spark().sync(before).hasChanges()) {
      TestSpark.sql("INSERT INTO " + name + " VALUES (2)");
    }

    assertThatThrownBy(
            () ->
                spark()
                    .sync(
                        Tables.of(
                            table(
                                    name,
                                    column("a", "INT").notNull(),
                                    column("b", "INT").withBackfill(backfill))
                                .build())))
        .hasMessageContaining("[DataCheckFailed]");
    assertThat(spark().plan(before).tableChangeStates()).containsValue(ChangeState.UNCHANGED);
  }

  @Test
  void fillsWithFunctionsBeyondTheEvaluatorAndFromFieldsThatAreRenamedOrDropped() {
    TableName name = newName();
    spark()
        .sync(
            Tables.of(
                table(
                        name,
                        column("home", "STRUCT<zip: INT, fax: STRING>"),
                        column("past", "ARRAY<STRUCT<no: INT>>"))
                    .build()));
    TestSpark.sql(
        "INSERT INTO "
            + name
            + " VALUES (struct(1, 'f'), array(struct(3))), (NULL, array(struct(-3)))");
    Function<String, Tables> next =
        check ->
            Tables.of(
                table(
                        name,
                        Column.of(
                                "address",
                                StructType.of(
                                    StructField.of("postcode", ScalarType.INT)
                                        .withRenamedFrom("zip")))
                            .withRenamedFrom("home"),
                        Column.of(
                            "past",
                            new ArrayType(
                                StructType.of(
                                    StructField.of("number", ScalarType.INT)
                                        .withRenamedFrom("no")))),
                        column("both", "STRING").withBackfill("concat(home.fax, `home`.zip)"),
                        column("key", "STRING")
                            .notNull()
                            .withBackfill("md5(CAST(home.zip IS NULL AS STRING))"))
                    .dropped("home.fax")
                    .check("c", check)
                    .build());

    assertThatThrownBy(() -> spark().sync(next.apply("past[0].number > 0")))
        .hasMessageContainingAll("[RowsFailCheck]", "1 row");
    spark().sync(next.apply("past[0].number <> 0"));

    assertThat(TestSpark.rows("SELECT address, `both`, length(key) AS n FROM " + name))
        .containsExactly("{'address':{'postcode':1},'both':'f1','n':32}", "{'n':32}");
    assertThat(TestSpark.rows("SELECT DISTINCT key FROM " + name)).hasSize(2);
  }

  @Test
  void theLocalBackendLeavesOutDeletedRowsAndKeepsPartitions() {
    TableName name = TableName.of("dev", "migrations", "deleted");
    Function<Column, Tables> declared =
        more ->
            Tables.of(
                table(name, column("id", "INT"), column("day", "STRING"), more)
                    .partitionedBy("day")
                    .property("delta.enableDeletionVectors", "true")
                    .revision(1)
                    .build());
    Engine local = LocalDelta.engine(TestSpark.warehouse());
    local.sync(declared.apply(column("n", "INT")));
    TestSpark.sql("INSERT INTO " + name + " VALUES (1, 'a b', 1), (2, 'a b', 2), (3, NULL, NULL)");
    TestSpark.sql("DELETE FROM " + name + " WHERE id = 1");

    local.sync(
        declared.apply(
            column("n", "STRING").withConvertedFrom("INT").withConvertedBy("concat(day, n)")));

    TestSpark.sql("INSERT INTO " + name + " VALUES (4, 'c', 'new')");
    assertThat(TestSpark.rows("SELECT * FROM " + name))
        .containsExactly(
            "{'id':2,'day':'a b','n':'a b2'}", "{'id':3}", "{'id':4,'day':'c','n':'new'}");
    assertThat(TestSpark.rows("SELECT n FROM " + name + " VERSION AS OF 1 WHERE id = 1"))
        .containsExactly("{'n':1}");
  }

  @Test
  void createsAMappedSchemaWithItsComment() throws Exception {
    Engine engine = spark().withCatalog("dev", "spark_catalog").withSchema("sales", "pr_17");
    Tables tables =
        Tables.of(
            DesiredTable.builder(TableName.parse("dev.sales.t"))
                .column(column("a", "INT"))
                .createSchema("It's ${new}.")
                .build());
    SavedPlan plan = SavedPlan.fromJson(SavedPlan.of(engine.plan(tables)).toJson());

    assertThat(engine.apply(tables, plan).schemaRuns())
        .extracting(SchemaRun::changeState)
        .containsExactly(ChangeState.APPLIED);

    assertThat(TestSpark.session().catalog().getDatabase("pr_17").description())
        .isEqualTo("It's ${new}.");
    assertThat(engine.plan(tables).hasChanges()).isFalse();
  }
}
