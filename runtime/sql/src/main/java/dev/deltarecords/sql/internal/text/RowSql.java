package dev.deltarecords.sql.internal.text;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.rows.Literals;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.port.RowStore;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that move rows through a SQL engine. Each row comes back as one JSON text in which
 * every value is a string, so that no driver or session setting can change a value on its way.
 */
public final class RowSql {
  private RowSql() {}

  /** Returns the expression that gives each column its value, from a source with the same names. */
  public static List<String> selection(List<Column> columns) {
    return columns.stream()
        .map(
            column -> {
              String name = Quoting.identifier(column.name());
              return column.generatedAs().isEmpty()
                  ? name
                  : "coalesce(" + name + ", " + column.generatedAs() + "\n) AS " + name;
            })
        .toList();
  }

  /** Returns one {@code INSERT}; empty if it would be longer than the limit, in characters. */
  public static Optional<String> insert(TableName table, RowStore.Batch batch, int limit) {
    List<Column> columns = batch.columns();
    String names = Quoting.list(columns, column -> Quoting.identifier(column.name()));
    StringJoiner sql =
        new StringJoiner(
            ", ",
            "INSERT INTO "
                + Quoting.table(table)
                + " "
                + names
                + " SELECT "
                + String.join(", ", selection(columns))
                + " FROM VALUES ",
            " AS batch" + names);
    while (batch.rows().hasNext() && sql.length() <= limit) {
      @Nullable Object[] row = batch.rows().next();
      sql.add(
          IntStream.range(0, row.length)
              .mapToObj(i -> Literals.of(row[i], columns.get(i).type()))
              .collect(joining(", ", "(", ")")));
    }
    return sql.length() <= limit ? Optional.of(sql.toString()) : Optional.empty();
  }

  /** Returns a query with one column, whose values {@link #parse} reads. */
  public static String select(TableName table, RowStore.Scan<?> scan) {
    // Spark takes a bare "WHERE (name)" for a table alias with a list of columns.
    return "SELECT to_json("
        + struct("", scan.columns(), 0)
        + ") AS json FROM "
        + Quoting.table(table)
        + (scan.filter().isEmpty() ? "" : " WHERE true AND (" + scan.filter() + "\n)");
  }

  private static String struct(String prefix, List<Column> fields, int depth) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            i ->
                "'"
                    + i
                    + "', "
                    + asText(
                        prefix + Quoting.identifier(fields.get(i).name()), fields.get(i), depth))
        .collect(joining(", ", "named_struct(", ")"));
  }

  private static String asText(String value, Column column, int depth) {
    DataType type = column.type();
    String each = "each" + depth;
    if (type instanceof StructType) {
      return "IF(" + value + " IS NULL, NULL, " + struct(value + ".", column.inside(), depth) + ")";
    } else if (type instanceof ArrayType) {
      return "transform("
          + value
          + ", "
          + each
          + " -> "
          + asText(each, column.inside().get(0), depth + 1)
          + ")";
    } else if (type instanceof MapType) {
      return "transform(map_entries("
          + value
          + "), "
          + each
          + " -> "
          + struct(each + ".", column.inside(), depth + 1)
          + ")";
    }
    Map<DataType, String> functions =
        Map.of(
            ScalarType.BINARY,
            "hex",
            ScalarType.DATE,
            "unix_date",
            ScalarType.TIMESTAMP,
            "unix_micros",
            ScalarType.VARIANT,
            "to_json");
    return "CAST(" + functions.getOrDefault(type, "") + "(" + value + ") AS STRING)";
  }

  /** Reads one row of the answer to {@link #select}. */
  public static @Nullable Object[] parse(String json, List<Column> columns) {
    return fields(Json.parse(json, "A row"), columns);
  }

  private static @Nullable Object[] fields(Json json, List<Column> columns) {
    @Nullable Object[] row = new @Nullable Object[columns.size()];
    for (int i = 0; i < row.length; i++) {
      row[i] = value(json.get(Integer.toString(i)), columns.get(i));
    }
    return row;
  }

  private static @Nullable Object value(Json json, Column column) {
    DataType type = column.type();
    if (!json.isPresent()) {
      return null;
    } else if (type instanceof StructType) {
      return fields(json, column.inside());
    } else if (type instanceof ArrayType) {
      List<@Nullable Object> items = new ArrayList<>();
      json.items().forEach(item -> items.add(value(item, column.inside().get(0))));
      return items;
    } else if (type instanceof MapType) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      json.items().stream()
          .map(entry -> fields(entry, column.inside()))
          .forEach(entry -> entries.put(entry[0], entry[1]));
      return entries;
    } else if (type instanceof DecimalType) {
      return new BigDecimal(json.text());
    }
    return type instanceof ScalarType scalar ? scalar(json.text(), scalar) : json.text();
  }

  private static Object scalar(String text, ScalarType type) {
    return switch (type) {
      case BOOLEAN -> Boolean.valueOf(text);
      case TINYINT -> Byte.valueOf(text);
      case SMALLINT -> Short.valueOf(text);
      case INT -> Integer.valueOf(text);
      case BIGINT -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case STRING, VARIANT -> text;
      case BINARY -> HexFormat.of().parseHex(text);
      case DATE -> LocalDate.ofEpochDay(Long.parseLong(text));
      case TIMESTAMP -> Instant.EPOCH.plus(Long.parseLong(text), ChronoUnit.MICROS);
      case TIMESTAMP_NTZ -> LocalDateTime.parse(text.replace(' ', 'T'));
    };
  }
}
