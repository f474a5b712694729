package dev.deltarecords.databricks;

import static dev.deltarecords.databricks.StandIns.table;
import static dev.deltarecords.databricks.StandIns.tables;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.databricks.standin.Fault;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatementCountTest extends OnStandIn {
  @Test
  void aHundredTablesWithoutDriftTakeSevenQueriesAndOneDescribeEach() {
    warehouse.sql(
        "CREATE TABLE dev.sales.t0 (id BIGINT NOT NULL) USING DELTA TBLPROPERTIES ('delta.columnMapping.mode' = 'name')");
    List<DesiredTable> declared = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      if (i > 0) {
        warehouse.mirror("dev.sales.t0", "dev.sales.t" + i);
      }
      declared.add(
          DesiredTable.builder(StandIns.SALES.table("t" + i))
              .column(StandIns.ID.withTag("pii", "no"))
              .property(TableProperties.COLUMN_MAPPING_MODE, "name")
              .tag("number", "n" + i)
              .primaryKey(PrimaryKey.of("id"))
              .foreignKey(ForeignKey.of("id", StandIns.SALES.table("t" + i / 10), "id"))
              .build());
    }
    engine.sync(Tables.of(declared));
    warehouse.takeStatements();

    assertThat(engine.sync(Tables.of(declared)).hasChanges()).isFalse();
    assertThat(warehouse.takeStatements())
        .hasSize(107)
        .doesNotHaveDuplicates()
        .noneMatch(StandIns::isDdl);
    assertThat(warehouse.openSessions()).isEqualTo(1);
    assertThat(warehouse.unexpectedRequests()).isEmpty();
  }

  @Test
  void twentyColumnsFiftyCommentsAndTenTagsTakeThreeStatements() {
    DesiredTable.Builder before = table("wide");
    DesiredTable.Builder after = table("wide");
    for (int i = 0; i < 50; i++) {
      before.column(Column.of("c" + i, ScalarType.STRING).withComment("Old."));
      after.column(Column.of("c" + i, ScalarType.STRING).withComment("New " + i + "."));
    }
    IntStream.range(0, 20)
        .forEach(i -> after.column(Column.of("added" + i, ScalarType.INT).withComment("Added.")));
    IntStream.range(0, 10).forEach(i -> after.tag("tag" + i, "value"));
    engine.sync(tables(before));
    assertThat(takeDdl()).hasSize(1);

    engine.sync(tables(after));
    assertThat(warehouse.takeStatements())
        .hasSize(7 + 2 + 3)
        .filteredOn(StandIns::isDdl)
        .hasSize(3);
    assertSettled(tables(after));
  }

  /** Each wave is held until all of it has arrived, which reads in series could never do. */
  @Test
  void readsGoOutSideBySide() {
    warehouse.sql("CREATE TABLE dev.sales.t (id BIGINT NOT NULL) USING DELTA");
    IntStream.range(0, 8).forEach(i -> warehouse.mirror("dev.sales.t", "dev.sales.t" + i));
    CountDownLatch first = new CountDownLatch(2);
    CountDownLatch second = new CountDownLatch(8);
    warehouse.setFaults(
        sql -> {
          CountDownLatch wave = sql.matches(".*\\.(schemata|tables) .*") ? first : second;
          wave.countDown();
          try {
            return wave.await(30, TimeUnit.SECONDS) ? null : Fault.UNAUTHORIZED;
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
    assertSettled(Tables.of(IntStream.range(0, 8).mapToObj(i -> table("t" + i).build()).toList()));
    assertThat(warehouse.takeMostAtOnce()).isEqualTo(8);
  }

  @Test
  void aParallelismOfOneSendsOneQueryAtATime() {
    warehouse.sql("CREATE TABLE dev.sales.t (id BIGINT NOT NULL) USING DELTA");
    warehouse.setLatency(Duration.ofMillis(30));
    assertThat(engine.withParallelism(1).plan(tables(table("t"), table("u"))).hasFailures())
        .isFalse();
    assertThat(warehouse.takeMostAtOnce()).isEqualTo(1);
  }
}
