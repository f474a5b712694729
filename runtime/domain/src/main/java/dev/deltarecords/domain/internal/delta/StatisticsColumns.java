package dev.deltarecords.domain.internal.delta;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.expression.NameScan;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.stream.Stream;

/** The columns that Delta keeps statistics for, and the property that lists them. */
public final class StatisticsColumns {
  private static final String DEFAULT_COUNT = "32";

  private StatisticsColumns() {}

  /** Reads the value of the property. */
  public static List<ColumnPath> parse(String value) {
    return new NameScan(SqlToken.withoutComments(value)).paths();
  }

  /** Writes the value of the property. */
  public static String format(List<ColumnPath> paths) {
    return paths.stream().map(SqlText::path).collect(joining(","));
  }

  /** Returns the columns and fields that have statistics: those listed, or else the first ones. */
  public static List<ColumnPath> of(Table table) {
    String listed = table.properties().get(TableProperties.STATS_COLUMNS);
    if (listed != null) {
      return parse(listed);
    }
    String count = table.properties().getOrDefault(TableProperties.INDEXED_COLUMNS, DEFAULT_COUNT);
    return table.columns().stream()
        .flatMap(column -> leaves(ColumnPath.of(column.name()), column.type()))
        .limit(count.matches("[0-9]{1,10}") ? Long.parseLong(count) : Long.MAX_VALUE)
        .toList();
  }

  private static Stream<ColumnPath> leaves(ColumnPath path, DataType type) {
    return type instanceof StructType struct
        ? struct.fields().stream().flatMap(field -> leaves(path.child(field.name()), field.type()))
        : Stream.of(path);
  }
}
