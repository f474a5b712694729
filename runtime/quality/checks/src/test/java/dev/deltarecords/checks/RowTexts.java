package dev.deltarecords.checks;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.engine.rows.Rows;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.types.variant.Variant;
import org.apache.spark.unsafe.types.VariantVal;
import scala.jdk.javaapi.CollectionConverters;

/** Spells our records and Spark's own rows the same way, sorted, so that they can be compared. */
final class RowTexts {
  private RowTexts() {}

  static <R> List<String> of(Rows<R> rows) {
    List<Column> columns = rows.rowType().table().columns();
    return rows.toList().stream()
        .map(row -> struct(rows.rowType().codec().toValues(row), columns))
        .sorted()
        .toList();
  }

  static List<String> of(Dataset<Row> rows, List<Column> columns) {
    return rows.collectAsList().stream().map(row -> struct(row, columns)).sorted().toList();
  }

  private static String struct(Object struct, List<Column> fields) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            i ->
                text(
                    struct instanceof Row row
                        ? row.getAs(fields.get(i).name())
                        : ((Object[]) struct)[i],
                    fields.get(i)))
        .collect(joining(", ", "(", ")"));
  }

  private static String text(Object value, Column column) {
    List<Column> inside = column.inside();
    if (value == null) {
      return "NULL";
    } else if (column.type() instanceof ArrayType) {
      List<?> items =
          value instanceof scala.collection.Seq<?> seq
              ? CollectionConverters.asJava(seq)
              : (List<?>) value;
      return items.stream().map(item -> text(item, inside.get(0))).collect(joining(", ", "[", "]"));
    } else if (column.type() instanceof MapType) {
      Map<?, ?> entries =
          value instanceof scala.collection.Map<?, ?> map
              ? CollectionConverters.asJava(map)
              : (Map<?, ?>) value;
      return entries.entrySet().stream()
          .map(
              entry ->
                  text(entry.getKey(), inside.get(0)) + "=" + text(entry.getValue(), inside.get(1)))
          .sorted()
          .collect(joining(", ", "{", "}"));
    } else if (column.type().isNested()) {
      return struct(value, inside);
    } else if (value instanceof VariantVal variant) {
      return text(
          new Variant(variant.getValue(), variant.getMetadata()).toJson(ZoneOffset.UTC), column);
    }
    return value instanceof byte[] bytes
        ? HexFormat.of().formatHex(bytes)
        : value.getClass().getSimpleName() + " " + value;
  }
}
