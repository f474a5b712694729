package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.internal.rows.LiveRows;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.sql.internal.limit.KernelLimits;
import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.internal.data.DefaultColumnarBatch;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.expressions.Literal;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.actions.SingleAction;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.statistics.DataFileStatistics;
import io.delta.kernel.types.LongType;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.DataFileStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes whole rows to new Parquet files, which no one sees until a commit adds them. */
final class RowWriter {
  /** Few enough to stay in the processor's cache, and for large rows to fit a small heap. */
  private static final int BATCH_ROWS = 64;

  /** Rows wait for more of their partition until they take about this many bytes in all. */
  private static final long WAITING_BYTES =
      Math.min(Runtime.getRuntime().maxMemory() / 8, 256L << 20);

  private final Engine kernel;
  private final FileLayout layout;
  private final List<Column> columns;
  private final int[] stored;
  private final StructType fileSchema;
  private final List<io.delta.kernel.expressions.Column> statistics = new ArrayList<>();
  private final List<Row> actions = new ArrayList<>();

  private static final class Waiting {
    final List<@Nullable Object[]> rows = new ArrayList<>();
    long bytes;
  }

  /**
   * @param partitionsToo whether files hold the partition columns as well
   */
  RowWriter(
      Engine kernel,
      FileLayout layout,
      List<Column> columns,
      List<ColumnPath> indexed,
      boolean partitionsToo) {
    this.kernel = kernel;
    this.layout = layout;
    this.columns = columns;
    this.stored =
        IntStream.range(0, columns.size())
            .filter(i -> partitionsToo || !layout.isPartition(columns.get(i)))
            .toArray();
    this.fileSchema = layout.forWriting(IntStream.of(stored).mapToObj(columns::get).toList());
    columns.stream()
        .filter(column -> !layout.isPartition(column))
        .forEach(column -> index(ColumnPath.of(column.name()), column, indexed));
  }

  /**
   * Returns the columns and fields that need statistics.
   *
   * @throws StatementException if the table cannot be written
   */
  static List<ColumnPath> statisticsColumns(ObservedTable table) {
    List<String> features = KernelLimits.unwritableFeatures(table);
    if (!features.isEmpty()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "The local and S3 backends cannot write a table that has the feature "
              + features.get(0)
              + ". Use Spark or Databricks.");
    }
    return new LiveRows(table).statisticsColumns();
  }

  /**
   * Parquet's bounds for floating point leave out NaN, which Spark takes for the greatest value.
   */
  private void index(ColumnPath path, Column column, List<ColumnPath> indexed) {
    if (column.type() instanceof dev.deltarecords.domain.type.StructType) {
      column.inside().forEach(field -> index(path.child(field.name()), field, indexed));
    } else if (!column.type().isNested()
        && !List.of(
                ScalarType.BOOLEAN,
                ScalarType.FLOAT,
                ScalarType.DOUBLE,
                ScalarType.BINARY,
                ScalarType.VARIANT)
            .contains(column.type())
        && indexed.stream().anyMatch(path::startsWith)) {
      statistics.add(
          new io.delta.kernel.expressions.Column(layout.physicalPath(path).toArray(String[]::new)));
    }
  }

  /** Returns the actions that add the files. */
  List<Row> write(Iterator<@Nullable Object[]> rows) throws IOException {
    if (layout.partitioning().isEmpty()) {
      write(Map.of(), rows);
      return actions;
    }
    List<String> names =
        columns.stream().map(column -> column.name().toLowerCase(Locale.ROOT)).toList();
    int[] places =
        layout.partitioning().stream()
            .mapToInt(name -> names.indexOf(name.toLowerCase(Locale.ROOT)))
            .toArray();
    Map<List<@Nullable String>, Waiting> partitions = new LinkedHashMap<>();
    long bytes = 0;
    while (rows.hasNext()) {
      @Nullable Object[] row = rows.next();
      List<@Nullable String> key = new ArrayList<>();
      for (int at : places) {
        key.add(at < 0 ? null : LogValues.format(row[at]));
      }
      Waiting partition = partitions.computeIfAbsent(key, absent -> new Waiting());
      long size = bytes(row);
      partition.rows.add(row);
      partition.bytes += size;
      bytes += size;
      if (bytes > WAITING_BYTES) {
        bytes -=
            flush(
                partitions,
                Collections.max(
                        partitions.entrySet(),
                        Comparator.comparingLong(entry -> entry.getValue().bytes))
                    .getKey());
      }
    }
    for (List<@Nullable String> key : List.copyOf(partitions.keySet())) {
      flush(partitions, key);
    }
    return actions;
  }

  private long flush(Map<List<@Nullable String>, Waiting> partitions, List<@Nullable String> key)
      throws IOException {
    Map<String, @Nullable String> values = new LinkedHashMap<>();
    for (int i = 0; i < key.size(); i++) {
      values.put(layout.physicalName(layout.partitioning().get(i)), key.get(i));
    }
    Waiting partition = requireNonNull(partitions.remove(key));
    write(values, partition.rows.iterator());
    return partition.bytes;
  }

  private void write(Map<String, @Nullable String> partition, Iterator<@Nullable Object[]> rows)
      throws IOException {
    Iterator<FilteredColumnarBatch> batches =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return rows.hasNext();
          }

          @Override
          public FilteredColumnarBatch next() {
            return batch(rows);
          }
        };
    try (CloseableIterator<DataFileStatus> files =
        kernel
            .getParquetHandler()
            .writeParquetFiles(TableFiles.ROOT, Utils.toCloseableIterator(batches), statistics)) {
      while (files.hasNext()) {
        DataFileStatus file = files.next();
        actions.add(
            SingleAction.createAddFileSingleAction(
                AddFile.createAddFileRow(
                    fileSchema,
                    TableFiles.relative(file.getPath()),
                    VectorUtils.stringStringMapValue(partition),
                    file.getSize(),
                    file.getModificationTime(),
                    true,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    file.getStatistics().map(RowWriter::trusted))));
      }
    }
  }

  /** Leaves out both bounds of a column if the log would not hold one of them well. */
  private static DataFileStatistics trusted(DataFileStatistics all) {
    var least = new HashMap<>(all.getMinValues());
    var greatest = new HashMap<>(all.getMaxValues());
    least
        .keySet()
        .removeIf(column -> !fitsTheLog(least.get(column)) || !fitsTheLog(greatest.get(column)));
    greatest.keySet().retainAll(least.keySet());
    return new DataFileStatistics(
        all.getNumRecords(), least, greatest, all.getNullCount(), all.getTightBounds());
  }

  /** Kernel writes a year without its sign, so a time before the year 1 would come out after it. */
  private static boolean fitsTheLog(@Nullable Literal bound) {
    if (bound == null
        || !(bound.getValue() instanceof Long micros)
        || bound.getDataType() instanceof LongType) {
      return true;
    }
    int year = PlainValues.localTime(micros).getYear();
    return year >= 1 && year <= 9999;
  }

  private FilteredColumnarBatch batch(Iterator<@Nullable Object[]> source) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    while (rows.size() < BATCH_ROWS && source.hasNext()) {
      rows.add(source.next());
    }
    ColumnVector[] vectors = new ColumnVector[stored.length];
    @Nullable Object[] structs = rows.toArray();
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = ValuesVector.field(fileSchema, i, structs, stored[i]);
    }
    return new FilteredColumnarBatch(
        new DefaultColumnarBatch(rows.size(), fileSchema, vectors), Optional.empty());
  }

  /** Estimates what a value takes on the heap. */
  private static long bytes(@Nullable Object value) {
    long inside = 0;
    if (value instanceof String text) {
      inside = 2L * text.length();
    } else if (value instanceof byte[] bytes) {
      inside = bytes.length;
    } else if (value instanceof Object[] fields) {
      inside = bytes(Arrays.asList(fields));
    } else if (value instanceof Map<?, ?> entries) {
      inside = bytes(entries.keySet()) + bytes(entries.values());
    } else if (value instanceof Collection<?> items) {
      for (Object item : items) {
        inside += bytes(item);
      }
    }
    return 40 + inside;
  }
}
