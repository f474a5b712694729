package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.engine.port.ReadException;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.internal.InternalScanFileUtils;
import io.delta.kernel.internal.ScanImpl;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.deletionvectors.DeletionVectorUtils;
import io.delta.kernel.internal.deletionvectors.RoaringBitmapArray;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.utils.CloseableIterator;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Goes through the rows of one version of a table, with one file open at a time. */
final class RowReader extends Spliterators.AbstractSpliterator<@Nullable Object[]>
    implements AutoCloseable {
  private final Engine kernel;
  private final FileIO storage;
  private final FileLayout layout;
  private final List<Column> columns;
  private final Scalars.BadText badText;
  private final List<@Nullable FileColumn> stored = new ArrayList<>();
  private final Function<Exception, ReadException> failure;
  private final Iterator<AddFile> files;

  private @Nullable DataFile current;
  private @Nullable RoaringBitmapArray deleted;
  private long inFile;
  private boolean closed;

  /** The files are listed now, so later commits do not change what is read. */
  RowReader(
      Engine kernel,
      FileIO storage,
      SnapshotImpl snapshot,
      FileLayout layout,
      List<Column> columns,
      Scalars.BadText badText,
      BiPredicate<AddFile, FileBounds> mayMatch,
      Function<Exception, ReadException> failure)
      throws IOException {
    super(Long.MAX_VALUE, NONNULL);
    this.kernel = kernel;
    this.layout = layout;
    this.columns = columns;
    this.badText = badText;
    this.failure = failure;
    this.storage = storage;
    columns.forEach(
        column -> stored.add(layout.isPartition(column) ? null : layout.forReading(column)));
    List<AddFile> wanted = new ArrayList<>();
    try (CloseableIterator<FilteredColumnarBatch> listing =
        ((ScanImpl) snapshot.getScanBuilder().build()).getScanFiles(kernel, true)) {
      while (listing.hasNext()) {
        try (CloseableIterator<Row> rows = listing.next().getRows()) {
          while (rows.hasNext()) {
            AddFile file =
                new AddFile(rows.next().getStruct(InternalScanFileUtils.ADD_FILE_ORDINAL));
            if (mayMatch.test(
                file,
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
    if (closed) {
      // Going on with the next file would leave out the rest of this one.
      throw new IllegalStateException("The stream of rows is closed, or has failed.");
    }
    @Nullable Object[] row;
    try {
      row = next();
    } catch (IOException | RuntimeException e) {
      close();
      throw failure.apply(e);
    }
    if (row != null) {
      action.accept(row);
    }
    return row != null;
  }

  private @Nullable Object @Nullable [] next() throws IOException {
    while (true) {
      @Nullable Object[] row = current == null ? null : current.next();
      if (row == null) {
        closeFile();
        if (!files.hasNext()) {
          return null;
        }
        open(files.next());
      } else if (deleted == null || !deleted.contains(inFile++)) {
        return row;
      }
    }
  }

  private void open(AddFile file) throws IOException {
    Map<String, String> partition = partitionOf(file);
    @Nullable Object[] partitionValues = new @Nullable Object[columns.size()];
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
    current =
        new DataFile(storage.newInputFile(path, file.getSize()), stored, partitionValues, badText);
  }

  private void closeFile() {
    Utils.closeCloseablesSilently(current);
    current = null;
  }

  @Override
  public void close() {
    closed = true;
    closeFile();
  }
}
