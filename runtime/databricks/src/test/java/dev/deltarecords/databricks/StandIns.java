package dev.deltarecords.databricks;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the tests on a stand-in share. */
final class StandIns {
  static final SchemaName SALES = SchemaName.parse("dev.sales");
  static final Column ID = Column.of("id", ScalarType.BIGINT).notNull();

  private StandIns() {}

  /** Starts a warehouse that has the schema {@code dev.sales}, or skips the test. */
  static StandInWarehouse withTables(Path folder) {
    assumeTrue(StandInWarehouse.canHoldTables(), "Spark does not run on this Java");
    return withoutTables(folder);
  }

  static StandInWarehouse withoutTables(Path folder) {
    StandInWarehouse warehouse = StandInWarehouse.start(folder);
    warehouse.sql("CREATE SCHEMA " + SALES);
    return warehouse;
  }

  static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(SALES.table(name)).column(ID);
  }

  static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Stream.of(tables).map(DesiredTable.Builder::build).toList());
  }

  static boolean isDdl(String sql) {
    return !sql.matches("(?s)(SELECT|DESCRIBE|SHOW) .*");
  }

  /** Runs a check on all the cases at once, and fails if any does. */
  static <T> void inParallel(List<T> cases, Consumer<T> check) {
    CompletableFuture.allOf(
            cases.stream()
                .map(
                    item ->
                        CompletableFuture.runAsync(
                            () -> check.accept(item), task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }

  /** Returns all that logging an exception would print. */
  static String stackTrace(Throwable error) {
    StringWriter text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return text.toString();
  }
}
