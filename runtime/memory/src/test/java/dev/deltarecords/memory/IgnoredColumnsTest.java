package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The compiler cannot see ignored columns, so what they rule out is found when planning. */
class IgnoredColumnsTest {
  private static final TableName NAME = TableName.of("dev", "s", "t");

  private static List<Column> columns(String... names) {
    return Stream.of(names).map(name -> Column.of(name, ScalarType.INT)).toList();
  }

  private static DesiredTable.Builder declared(String... names) {
    return DesiredTable.builder(NAME).columns(columns(names)).ignoredColumns("_*", "s.x");
  }

  private static String plan(ObservedTable.Builder live, DesiredTable.Builder declared) {
    return new InMemoryCatalog()
        .put(live.build())
        .engine()
        .plan(Tables.of(declared.build()))
        .render();
  }

  @Test
  void aTablePartitionedByOneIsNotClustered() {
    assertThat(
            plan(
                ObservedTable.builder(NAME).columns(columns("a", "_day")).partitionedBy("_day"),
                declared("a").clusteredBy("a")))
        .contains("[ClusteringNotPossible]");
  }

  @Test
  void theyCountTowardsTheFourClusteringKeys() {
    ObservedTable.Builder live =
        ObservedTable.builder(NAME).columns(columns("a", "b", "c", "d", "_k")).clusteredBy("_k");
    assertThat(plan(live, declared("a", "b", "c", "d").clusteredBy("a", "b", "c", "d")))
        .contains("[ClusteringNotPossible]");
    assertThat(plan(live, declared("a", "b", "c", "d").clusteredBy("a", "b", "c")))
        .doesNotContain("refused");
  }

  @Test
  void theLastColumnOutsideThePartitioningIsNotDropped() {
    String mode = TableProperties.COLUMN_MAPPING_MODE;
    DesiredTable.Builder none = declared().dropped("a").property(mode, "name");
    ObservedTable.Builder live =
        ObservedTable.builder(NAME).columns(columns("a", "_day")).property(mode, "name");
    assertThat(plan(live, none)).doesNotContain("refused");
    assertThat(plan(live.partitionedBy("_day"), none)).contains("[NoColumnsLeft]");
  }

  @Test
  void verifySeesARequiredFieldAmongThem() {
    Engine engine =
        new InMemoryCatalog()
            .put(
                ObservedTable.builder(NAME)
                    .column(Column.of("s", DataType.parse("STRUCT<a: INT, x: INT NOT NULL>")))
                    .build())
            .engine();
    assertThatThrownBy(
            () ->
                engine.verify(
                    Tables.of(
                        declared()
                            .column(Column.of("s", DataType.parse("STRUCT<a: INT>")))
                            .build())))
        .hasMessageContainingAll("[UndeclaredRequiredColumn]", "s.x");
  }
}
