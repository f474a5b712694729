package dev.deltarecords.versions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.spark.SparkDelta;
import dev.deltarecords.spark.SparkRows;
import dev.deltarecords.spark.TestSpark;
import dev.deltarecords.spark.WarehouseStreams;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/**
 * The contract suite, and what else differs between versions, on the Spark that the module brings.
 */
class EarlierSparkContractTest extends BackendContract {
  private static boolean isSpark3() {
    return org.apache.spark.package$.MODULE$.SPARK_VERSION().startsWith("3.");
  }

  @Override
  protected Engine openEngine() {
    TestSpark.sql("CREATE SCHEMA IF NOT EXISTS contract");
    ancientDates("CORRECTED");
    return SparkDelta.engine(TestSpark.session());
  }

  @Override
  protected Set<Capability> capabilitiesToTest() {
    return EnumSet.allOf(Capability.class);
  }

  @Override
  protected SchemaName schema() {
    return SchemaName.parse("spark_catalog.contract");
  }

  @Override
  protected Set<Capability> lacks() {
    return isSpark3()
        ? Set.of(
            Capability.GOVERNANCE,
            Capability.CLUSTER_BY_AUTO,
            Capability.COMPUTED_COLUMNS,
            Capability.TYPE_WIDENING,
            Capability.VARIANT)
        : Set.of(Capability.GOVERNANCE, Capability.CLUSTER_BY_AUTO, Capability.COMPUTED_COLUMNS);
  }

  @Override
  protected String location(TableName table) {
    return TestSpark.folder().resolve(table.table()).toString();
  }

  @Override
  protected int randomTables() {
    return Integer.getInteger("random.tables", 1);
  }

  @Test
  void aLocalWarehouseTakesTablesAndStreams() throws Exception {
    WarehouseStreams.check();
  }

  private static void ancientDates(String mode) {
    TestSpark.session().conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", mode);
    TestSpark.session().conf().set("spark.sql.parquet.int96RebaseModeInWrite", mode);
  }

  @Test
  void aRenameIsRefusedWhileTheStatisticsListHasANameInBackticks() {
    String stats = "delta.dataSkippingStatsColumns";
    Function<Column, DesiredTable.Builder> table =
        column ->
            DesiredTable.builder(schema().table("quoted"))
                .column(Column.of("größe", ScalarType.INT))
                .column(column)
                .property("delta.columnMapping.mode", "name");
    Column renamed = Column.of("b", ScalarType.INT).withRenamedFrom("a");
    try (Engine engine = openEngine()) {
      engine.sync(
          Tables.of(
              table.apply(Column.of("a", ScalarType.INT)).property(stats, "`größe`").build()));

      assertThat(
              engine
                  .plan(Tables.of(table.apply(renamed).property(stats, "`größe`").build()))
                  .render())
          .contains("NotSupportedByBackend", "absentProperties");
      assertThat(
              engine
                  .sync(Tables.of(table.apply(renamed).absentProperties(stats).build()))
                  .hasChanges())
          .isTrue();
    }
  }

  public record Day(LocalDate day) {}

  /** Spark 3.5 starts with this setting. */
  @Test
  void aTaskThatFailsGivesItsCauseAndNoStackTrace() {
    DesiredTable table =
        DesiredTable.builder(schema().table("days"))
            .column(Column.of("day", ScalarType.DATE))
            .build();
    try (Engine engine = openEngine()) {
      engine.sync(Tables.of(table));
      ancientDates("EXCEPTION");
      assertThatThrownBy(
              () ->
                  engine
                      .rows(RowType.of(Day.class, table))
                      .append(List.of(new Day(LocalDate.of(1500, 1, 1)))))
          .hasMessageContainingAll("Nothing was appended", "datetimeRebaseModeInWrite")
          .hasMessageNotContaining("\tat ");
    }
  }

  public record Point(int x) {}

  @Test
  void theEncoderWorksOrSaysThatItNeedsSpark4() {
    RowType<Point> type =
        RowType.of(
            Point.class,
            DesiredTable.builder(schema().table("points"))
                .column(Column.of("x", ScalarType.INT).notNull())
                .build());
    SparkSession spark = TestSpark.session();

    assertThat(SparkRows.schema(type).toDDL()).isEqualTo("x INT NOT NULL");
    if (isSpark3()) {
      assertThatThrownBy(() -> SparkRows.encoder(type)).hasMessageContaining("needs Spark 4.0");
    } else {
      assertThat(
              spark.createDataset(List.of(new Point(7)), SparkRows.encoder(type)).collectAsList())
          .containsExactly(new Point(7));
    }
  }
}
