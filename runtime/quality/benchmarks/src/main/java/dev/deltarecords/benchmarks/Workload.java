package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The tables that the jobs work on. */
final class Workload {
  private static final List<ScalarType> TYPES =
      List.of(
          ScalarType.INT,
          ScalarType.STRING,
          ScalarType.DOUBLE,
          ScalarType.DATE,
          ScalarType.TIMESTAMP);

  private Workload() {}

  static TableName name(int number) {
    return TableName.of("dev", "bench", "t" + number);
  }

  /** Returns an {@code id} and commented columns {@code c1} and on. No two calls share a string. */
  static List<Column> columns(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                i == 0
                    ? Column.of("id", ScalarType.BIGINT).notNull()
                    : Column.of("c" + i, TYPES.get(i % TYPES.size()))
                        .withComment("Column " + i + "."))
        .toList();
  }

  static DesiredTable.Builder table(int number, int columns) {
    return DesiredTable.builder(name(number)).columns(columns(columns));
  }

  static Tables tables(int count, IntFunction<DesiredTable.Builder> table) {
    return Tables.of(
        IntStream.range(0, count).mapToObj(table).map(DesiredTable.Builder::build).toList());
  }

  /** Syncs one table, and returns its statements, which must be as many as expected. */
  static List<String> sync(Engine engine, DesiredTable table, int statements) {
    List<String> sql = engine.sync(Tables.of(table)).tableRuns().get(0).plannedSqlStatements();
    Measure.require(sql.size() == statements, "Unexpected plan: " + sql);
    return sql;
  }
}
