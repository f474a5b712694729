package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.sql.internal.text.Quoting;
import dev.deltarecords.sql.internal.text.RowSql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameWriterV2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Rows through an open-source session. A batch is held on the driver; a read holds one partition at
 * a time.
 */
record SessionRows(SparkSession spark, OpenSourceReader reader) implements RowStore {
  private static final String RAW_LITERALS = "spark.sql.parser.escapedStringLiterals";

  @Override
  public boolean append(Append append) {
    Batch batch = append.given(reader.fetchState(append.table()));
    StructType live = reader.schema(append.table());
    List<Row> rows = new ArrayList<>();
    while (batch.rows().hasNext()) {
      @Nullable Object[] values = batch.rows().next();
      requireItems(values, batch.columns(), live, "", rows.size());
      rows.add(row(values, batch.columns()));
    }
    if (rows.isEmpty() && append.transaction().isEmpty()) {
      return true;
    }
    String table = Quoting.table(append.table());
    // Delta passes over a transaction that it has seen without saying so, and reports some failures
    // after their commit.
    String stamp = "Delta Records " + UUID.randomUUID();
    long before = reader.version(append.table());
    try {
      DataFrameWriterV2<Row> writer =
          spark
              .createDataFrame(rows, SparkTypes.struct(batch.columns()))
              .selectExpr(RowSql.selection(batch.columns()).toArray(String[]::new))
              .writeTo(table)
              .option("userMetadata", stamp)
              .option("mergeSchema", "false");
      if (append.transaction().isPresent()) {
        writer =
            writer
                .option("txnAppId", append.transaction().get().writer())
                .option("txnVersion", Long.toString(append.transaction().get().version()));
      }
      writer.append();
    } catch (Exception e) {
      if (!hasLanded(append.table(), before, stamp)) {
        throw new StatementException(
            StatementException.Outcome.REJECTED, SparkErrors.message(e), e);
      }
      return true;
    }
    if (hasLanded(append.table(), before, stamp)) {
      return true;
    }
    if (append.transaction().isEmpty()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "Delta passed over the rows, as it does when the session sets a transaction id that it has seen. Unset spark.databricks.delta.write.txnAppId and txnVersion, or use appendOnce.");
    }
    return false;
  }

  /**
   * Another tool's table can forbid nulls in an array or a map. Delta does not test that, and such
   * a null then reads as 0, or fails every read.
   */
  private static void requireItems(
      @Nullable Object value, List<Column> inside, DataType live, String path, int row) {
    if (value instanceof Object[] fields && live instanceof StructType struct) {
      for (int i = 0; i < fields.length; i++) {
        Column field = inside.get(i);
        // A batch's columns have the live names. If one has just gone, the write fails.
        if (field.type().isNested() && struct.getFieldIndex(field.name()).isDefined()) {
          String inner = path.isEmpty() ? field.name() : path + "." + field.name();
          requireItems(
              fields[i], field.inside(), struct.apply(field.name()).dataType(), inner, row);
        }
      }
    } else if (value instanceof List<?> items && live instanceof ArrayType array) {
      requireEach(items, inside.get(0), array.elementType(), array.containsNull(), path, row);
    } else if (value instanceof Map<?, ?> entries && live instanceof MapType map) {
      requireEach(entries.keySet(), inside.get(0), map.keyType(), false, path, row);
      requireEach(
          entries.values(), inside.get(1), map.valueType(), map.valueContainsNull(), path, row);
    }
  }

  private static void requireEach(
      Collection<?> items, Column column, DataType live, boolean nullable, String parent, int row) {
    String path = parent + "." + column.name();
    List<Column> inside = column.inside();
    for (Object item : items) {
      if (item == null && !nullable) {
        throw new StatementException(
            StatementException.Outcome.REJECTED,
            "In row "
                + (row + 1)
                + " (index "
                + row
                + "): \""
                + path
                + "\" is null, but it is NOT NULL.");
      }
      requireItems(item, inside, live, path, row);
    }
  }

  private boolean hasLanded(TableName table, long before, String stamp) {
    try {
      return reader.userMetadataSince(table, before).contains(stamp);
    } catch (ReadException e) {
      throw new StatementException(
          StatementException.Outcome.UNKNOWN, String.valueOf(e.getMessage()), e);
    }
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    Scan<R> scan = query.scan(reader.fetchState(query.table()));
    if (scan.filter().contains("\\")
        && Boolean.parseBoolean(spark.conf().get(RAW_LITERALS, "false"))) {
      throw new ReadException(
          "The filter on "
              + query.table()
              + " has text that needs escapes, and this session would take them literally. Set "
              + RAW_LITERALS
              + " to false.");
    }
    Iterator<String> answer =
        reading(
            query,
            () ->
                spark
                    .sql(RowSql.select(query.table(), scan))
                    .as(Encoders.STRING())
                    .toLocalIterator());
    Supplier<String> next = () -> reading(query, () -> answer.hasNext() ? answer.next() : "");
    return Stream.iterate(next.get(), json -> !json.isEmpty(), json -> next.get())
        .map(json -> scan.toRecord(RowSql.parse(json, scan.columns())));
  }

  /** Returns some of a table's columns. */
  static Dataset<Row> table(SparkSession spark, TableName name, List<Column> columns) {
    return spark
        .table(Quoting.table(name))
        .select(
            columns.stream()
                .map(column -> functions.col(Quoting.identifier(column.name())))
                .toArray(org.apache.spark.sql.Column[]::new));
  }

  /** Scala throws checked exceptions unannounced. */
  private static <T> T reading(Query<?> query, Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      throw new ReadException(
          "The rows of " + query.table() + " could not be read. " + SparkErrors.message(e), e);
    }
  }

  private static Row row(@Nullable Object[] values, List<Column> fields) {
    return RowFactory.create(
        IntStream.range(0, values.length)
            .<@Nullable Object>mapToObj(i -> value(values[i], fields.get(i)))
            .toArray());
  }

  private static @Nullable Object value(@Nullable Object value, Column column) {
    if (value instanceof Object[] fields) {
      return row(fields, column.inside());
    } else if (value instanceof List<?> items) {
      Column element = column.inside().get(0);
      return items.stream().<@Nullable Object>map(item -> value(item, element)).toList();
    } else if (value instanceof Map<?, ?> entries) {
      List<Column> inside = column.inside();
      Map<@Nullable Object, @Nullable Object> converted = new LinkedHashMap<>();
      entries.forEach(
          (key, item) -> converted.put(value(key, inside.get(0)), value(item, inside.get(1))));
      return converted;
    } else if (value instanceof String json && column.type() == ScalarType.VARIANT) {
      return SparkVariants.of(json);
    }
    return value;
  }
}
