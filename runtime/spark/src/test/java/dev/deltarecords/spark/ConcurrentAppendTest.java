package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static dev.deltarecords.spark.RowsSurviveTest.plain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.local.LocalDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConcurrentAppendTest {
  private final TableName table = TableName.parse("dev.appends.t");
  private final Engine engine = LocalDelta.engine(TestSpark.warehouse());

  private Tables withColumns(int count) {
    return Tables.of(
        plain(
                table,
                IntStream.range(0, count)
                    .mapToObj(i -> column("c" + i, "INT"))
                    .toArray(Column[]::new))
            .build());
  }

  @Test
  void everyRowThatSparkWasToldItWroteSurvivesSyncsBesideIt() throws Exception {
    TestSpark.session();
    engine.sync(withColumns(0));
    List<String> written = new ArrayList<>();
    Random random = new Random(11);
    for (int round = 1; round <= 8; round++) {
      int id = round;
      CompletableFuture<Void> insert =
          CompletableFuture.runAsync(
              () -> TestSpark.sql("INSERT INTO " + table + " (id) VALUES (" + id + ")"));
      Thread.sleep(random.nextInt(900));
      engine.sync(withColumns(round));
      try {
        insert.get();
      } catch (ExecutionException e) {
        // Delta fails a write that a change of metadata overtakes, and the job then runs it again.
        assertThat(e)
            .hasMessageFindingMatch("DELTA_METADATA_CHANGED|DELTA_SCHEMA_CHANGE_SINCE_ANALYSIS");
        TestSpark.sql("INSERT INTO " + table + " (id) VALUES (" + id + ")");
      }
      written.add("{'id':" + id + "}");
    }
    assertThat(TestSpark.rows("SELECT * FROM " + table)).isEqualTo(written);
  }
}
