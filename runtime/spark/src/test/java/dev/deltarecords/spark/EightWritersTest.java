package dev.deltarecords.spark;

import static dev.deltarecords.spark.RowsSurviveTest.column;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.LocalDelta;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Processes append to one local table at once, and then Spark does. */
class EightWritersTest {
  private static final int BATCHES = 4;
  private static final int BATCH = 3;

  private final List<Process> writers = new ArrayList<>();

  private record Entry(long id, String writer, int batch) {}

  /**
   * Takes the folder and its own name, and prints the number of each batch that is in the table.
   */
  static final class Writer {
    private Writer() {}

    static DesiredTable.Builder table() {
      return DesiredTable.builder(TableName.of("dev", "eight", "t"))
          .column(
              Column.of("id", ScalarType.BIGINT).notNull().withIdentity(new Identity(true, 1, 1)))
          .column(Column.of("writer", ScalarType.STRING))
          .column(Column.of("batch", ScalarType.INT).notNull());
    }

    static Rows<Entry> rows(Engine engine) {
      return engine.rows(RowType.of(Entry.class, table().build()));
    }

    public static void main(String[] args) {
      Rows<Entry> rows = rows(LocalDelta.engine(Path.of(args[0])));
      for (int batch = 0; batch < BATCHES; batch++) {
        rows.appendOnce(args[1], batch, Collections.nCopies(BATCH, new Entry(0, args[1], batch)));
        System.out.println(batch);
      }
    }
  }

  private static Process start(int writer) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xmx128m",
            "-cp",
            System.getProperty("java.class.path"),
            Writer.class.getName(),
            TestSpark.warehouse().toString(),
            "w" + writer)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  @AfterEach
  void stopWriters() {
    writers.forEach(Process::destroyForcibly);
  }

  @Test
  void besideASyncAndWithKillsNothingIsLostOrDoubledAndSparkGoesOn() throws Exception {
    Engine spark = SparkDelta.engine(TestSpark.session());
    Engine local = LocalDelta.engine(TestSpark.warehouse());
    local.sync(Tables.of(Writer.table().build()));
    for (int writer = 0; writer < 8; writer++) {
      writers.add(start(writer));
    }
    for (int writer = 0; writer < 2; writer++) {
      try (BufferedReader progress = writers.get(writer).inputReader(UTF_8)) {
        assertThat(progress.readLine()).isEqualTo("0");
        writers.get(writer).destroyForcibly().waitFor();
      }
      writers.set(writer, start(writer));
    }
    local.sync(Tables.of(Writer.table().column(column("more", "INT")).build()));
    for (Process writer : writers) {
      assertThat(writer.waitFor()).isZero();
    }

    Writer.rows(spark).append(Collections.nCopies(BATCH, new Entry(0, "spark", 0)));

    List<Entry> stored = Writer.rows(local).toList();
    assertThat(stored).extracting(Entry::id).doesNotHaveDuplicates();
    assertThat(stored)
        .filteredOn(entry -> entry.id() > 8 * BATCHES * BATCH)
        .extracting(Entry::writer)
        .containsExactly("spark", "spark", "spark");
    assertThat(
            stored.stream()
                .collect(groupingBy(entry -> entry.writer() + "/" + entry.batch(), counting()))
                .values())
        .hasSize(8 * BATCHES + 1)
        .containsOnly((long) BATCH);
  }
}
