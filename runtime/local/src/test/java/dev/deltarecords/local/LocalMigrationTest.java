package dev.deltarecords.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.Entries.Entry;
import dev.deltarecords.local.internal.DiskLocator;
import dev.deltarecords.local.internal.FileStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalMigrationTest {
  private static final TableName NAME = TableName.parse("dev.s.t");

  private record Batch(String batch) {}

  private record Labelled(long id, int batch, String label) {}

  @SuppressWarnings("ArrayRecordComponent") // A BINARY column is a byte[].
  private record Bytes(byte[] batch) {}

  @TempDir Path root;

  private Engine engine() {
    return LocalDelta.engine(root);
  }

  private static List<Entry> entries(int count) {
    return Collections.nCopies(count, new Entry(0, "w", 1));
  }

  @Test
  void aKillLeavesTheTableWhollyOldOrWhollyNew() throws Exception {
    engine().sync(Tables.of(MigrateProcess.release(1)));
    Entries.rows(root).append(entries(20_000));
    Random random = new Random(1);
    int revision = 1;
    for (int kill = 0; kill < 3; kill++) {
      Process process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  MigrateProcess.class.getName(),
                  root.toString(),
                  Integer.toString(revision + 1))
              .start();
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo(Integer.toString(revision + 1));
      Thread.sleep(random.nextInt(300));
      process.destroyForcibly().waitFor();

      revision = engine().inspectTables(List.of(NAME)).tables().get(0).revision();
      DesiredTable reached = MigrateProcess.release(revision);
      assertThat(engine().plan(Tables.of(reached)).tableChangeStates())
          .containsValue(ChangeState.UNCHANGED);
      Stream<String> batches =
          revision % 2 == 0
              ? engine()
                  .rows(
                      RowType.of(
                          Batch.class,
                          DesiredTable.builder(NAME)
                              .column(Column.of("batch", ScalarType.STRING))
                              .scope(TableScope.REFERENCE)
                              .build()))
                  .toList()
                  .stream()
                  .map(Batch::batch)
              : Entries.rows(root).toList().stream().map(entry -> Integer.toString(entry.batch()));
      assertThat(batches).hasSize(20_000).containsOnly(Integer.toString(revision));
    }
  }

  @Test
  void rowsThatAreAppendedDuringARewriteAreFilledOrRefused() throws Exception {
    engine().sync(Tables.of(Entries.table().build()));
    Rows<Entry> old = Entries.rows(root);
    old.append(entries(100_000));
    AtomicInteger appended = new AtomicInteger(100_000);
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              while (true) {
                old.append(entries(1));
                appended.incrementAndGet();
                LockSupport.parkNanos(100_000_000);
              }
            });
    DesiredTable.Builder labelled =
        Entries.table()
            .column(
                Column.of("label", ScalarType.STRING).notNull().withBackfill("concat(writer, id)"));

    engine().sync(Tables.of(labelled.build()));

    assertThatThrownBy(writer::join).hasCauseInstanceOf(RowException.class);
    Rows<Labelled> rows =
        engine()
            .rows(
                RowType.of(
                    Labelled.class,
                    labelled
                        .replaceColumns(
                            labelled.build().columns().stream()
                                .filter(column -> !column.name().equals("writer"))
                                .toList())
                        .build()));
    assertThat(appended).hasValueGreaterThan(100_000);
    assertThat(rows.toList())
        .hasSize(appended.get())
        .allMatch(row -> row.label().equals("w" + row.id()));
    rows.append(List.of(new Labelled(0, -1, "next")));
    assertThat(rows.toList().stream().map(Labelled::id).distinct().count())
        .isEqualTo(appended.get() + 1);
  }

  @Test
  void aRowThatArrivesAfterTheDataCheckIsTestedToo() {
    engine().sync(Tables.of(Entries.table().build()));
    Engine overtaken =
        engine()
            .withInterceptor(
                new Interceptor() {
                  @Override
                  public void write(List<CompiledStatement> statements, Runnable backend) {
                    Entries.rows(root).append(List.of(new Entry(0, null, 1)));
                    backend.run();
                  }
                });
    List<Column> required =
        Entries.table().build().columns().stream().map(Column::notNull).toList();

    assertThatThrownBy(
            () ->
                overtaken.sync(
                    Tables.of(
                        Entries.table().replaceColumns(required).tightened("writer").build())))
        .hasMessageContainingAll("[RowsHoldNulls]", "1 row");
    assertThat(Entries.rows(root).toList()).hasSize(1);
  }

  @Test
  void textThatIsNotUtf8IsNotRewritten() throws IOException {
    DesiredTable bytes =
        DesiredTable.builder(NAME).column(Column.of("batch", ScalarType.BINARY)).build();
    engine().sync(Tables.of(bytes));
    engine()
        .rows(RowType.of(Bytes.class, bytes))
        .append(List.of(new Bytes("caf\u00e9".getBytes(ISO_8859_1))));
    // Spark stores any bytes in a STRING. Here the log is made to say that of the file.
    try (Stream<Path> log = Files.list(root.resolve("dev/s/t/_delta_log"))) {
      for (Path file : log.filter(Files::isRegularFile).toList()) {
        Files.writeString(file, Files.readString(file).replace("binary", "string"));
      }
    }
    DesiredTable.Builder text =
        DesiredTable.builder(NAME).column(Column.of("batch", ScalarType.STRING));
    Rows<Batch> rows = engine().rows(RowType.of(Batch.class, text.build()));
    Tables filled =
        Tables.of(text.column(Column.of("n", ScalarType.INT).withBackfill("1")).build());

    assertThatThrownBy(() -> engine().sync(filled))
        .hasMessageContainingAll("Nothing was committed", "not valid UTF-8", "Spark");
    assertThat(engine().inspectTables(List.of(NAME)).tables().get(0).columns()).hasSize(1);
    assertThat(rows.toList()).containsExactly(new Batch("caf\ufffd"));
  }

  @Test
  void aCommitThatARenameOvertakesFailsAndStartsNoLogOfItsOwn() {
    engine().sync(Tables.of(Entries.table().build()));
    DesiredTable renamed =
        DesiredTable.builder(TableName.parse("dev.s.u"))
            .columns(Entries.table().build().columns())
            .renamedFrom("t")
            .build();
    FileStore stale = new DiskLocator(root).filesOf(NAME);

    engine().sync(Tables.of(renamed));

    assertThatThrownBy(
            () -> stale.createIfAbsent("_delta_log/00000000000000000001.json", new byte[1]))
        .isInstanceOf(IOException.class);
    assertThat(root.resolve("dev/s/t")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
 delta.enableRowTracking    | INT     | 1          | its row ids
 delta.enableChangeDataFeed | INT     | 1          | its change data feed
 other                      | VARIANT | 1          | a VARIANT
 other                      | INT     | crc32('a') | the function crc32
 other                      | INT     | array(1)   | Spark would refuse
 """)
  void whatARewriteCannotDoIsRefusedAtPlanTime(
      String property, String type, String backfill, String words) {
    DesiredTable.Builder table =
        Entries.table().column(Column.of("more", DataType.parse(type))).property(property, "true");
    engine().sync(Tables.of(table.build()));

    SyncReport plan =
        engine()
            .plan(
                Tables.of(
                    table.column(Column.of("n", ScalarType.INT).withBackfill(backfill)).build()));

    assertThat(plan.tableRuns().get(0).failures())
        .singleElement()
        .asString()
        .contains("NotSupportedByBackend", words);
  }
}
