package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.engine.port.ReadException;
import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.data.ColumnarBatch;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.engine.FileReadResult;
import io.delta.kernel.internal.InternalScanFileUtils;
import io.delta.kernel.internal.ScanImpl;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.deletionvectors.DeletionVectorUtils;
import io.delta.kernel.internal.deletionvectors.RoaringBitmapArray;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the rows of one version of a table, with one batch of one file in memory at a time.
 */
final class RowReader extends Spliterators.AbstractSpliterator<@Nullable Object[]>
    implements AutoCloseable {
  private final Engine kernel;
  private final FileLayout layout;
  private final List<Column> columns;
  private final Function<Exception, ReadException> failure;
  private final Iterator<AddFile> files;
  private final StructType fileSchema;

  private @Nullable CloseableIterator<FileReadResult> batches;
  private @Nullable RoaringBitmapArray deleted;
  private @Nullable Object[] partitionValues = {};
  private @Nullable ColumnVector[] vectors = {};
  private int batchSize;
  private int inBatch;
  private long inFile;

  /** The files are listed now, so later commits do not change what is read. */
  RowReader(
      Engine kernel,
      SnapshotImpl snapshot,
      FileLayout layout,
      List<Column> columns,
      Predicate<FileBounds> mayMatch,
      Function<Exception, ReadException> failure)
      throws IOException {
    super(Long.MAX_VALUE, NONNULL);
    this.kernel = kernel;
    this.layout = layout;
    this.columns = columns;
    this.failure = failure;
    StructType stored =
        layout.forReading(columns.stream().filter(column -> !layout.isPartition(column)).toList());
    // With no column to read, Kernel would not count the rows.
    this.fileSchema =
        stored.length() > 0
            ? stored
            : stored.add("no such column", io.delta.kernel.types.LongType.LONG);
    List<AddFile> wanted = new ArrayList<>();
    try (CloseableIterator<FilteredColumnarBatch> listing =
        ((ScanImpl) snapshot.getScanBuilder().build()).getScanFiles(kernel, true)) {
      while (listing.hasNext()) {
        try (CloseableIterator<Row> rows = listing.next().getRows()) {
          while (rows.hasNext()) {
            AddFile file =
                new AddFile(rows.next().getStruct(InternalScanFileUtils.ADD_FILE_ORDINAL));
            if (mayMatch.test(
                new FileBounds(
                    layout, columns, partitionOf(file), file.getStatsJson().orElse("{}")))) {
              wanted.add(file);
            }
          }
        }
      }
    }
    this.files = wanted.iterator();
  }

  private static Map<String, String> partitionOf(AddFile file) {
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.putAll(VectorUtils.toJavaMap(file.getPartitionValues()));
    return values;
  }

  @Override
  public boolean tryAdvance(Consumer<? super @Nullable Object[]> action) {
    @Nullable Object[] row;
    try {
      if (!findRow()) {
        return false;
      }
      row = partitionValues.clone();
      for (int i = 0; i < row.length; i++) {
        ColumnVector vector = vectors[i];
        if (vector != null) {
          row[i] = Vectors.value(vector, inBatch, columns.get(i).type());
        }
      }
    } catch (IOException | RuntimeException e) {
      throw failure.apply(e);
    }
    inBatch++;
    inFile++;
    action.accept(row);
    return true;
  }

  private boolean findRow() throws IOException {
    while (true) {
      if (inBatch < batchSize) {
        if (deleted == null || !deleted.contains(inFile)) {
          return true;
        }
        inBatch++;
        inFile++;
      } else if (batches != null && batches.hasNext()) {
        start(batches.next().getData());
      } else {
        close();
        if (!files.hasNext()) {
          return false;
        }
        open(files.next());
      }
    }
  }

  private void start(ColumnarBatch batch) {
    vectors = new @Nullable ColumnVector[columns.size()];
    int stored = 0;
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = layout.isPartition(columns.get(i)) ? null : batch.getColumnVector(stored++);
    }
    batchSize = batch.getSize();
    inBatch = 0;
  }

  private void open(AddFile file) throws IOException {
    Map<String, String> partition = partitionOf(file);
    partitionValues = new @Nullable Object[columns.size()];
    for (int i = 0; i < partitionValues.length; i++) {
      Column column = columns.get(i);
      if (layout.isPartition(column)) {
        partitionValues[i] =
            LogValues.parse(partition.get(layout.physicalName(column.name())), column.type());
      }
    }
    deleted =
        file.getDeletionVector()
            .map(
                vector ->
                    DeletionVectorUtils.loadNewDvAndBitmap(kernel, TableFiles.ROOT, vector)._2)
            .orElse(null);
    inFile = 0;
    URI place = URI.create(file.getPath());
    String path =
        place.isAbsolute() || place.getPath().startsWith("/")
            ? file.getPath()
            : TableFiles.ROOT + "/" + place.getPath();
    batches =
        kernel
            .getParquetHandler()
            .readParquetFiles(
                Utils.singletonCloseableIterator(FileStatus.of(path, file.getSize(), 0)),
                fileSchema,
                Optional.empty());
  }

  @Override
  public void close() {
    Utils.closeCloseables(batches);
    batches = null;
  }
}
