package dev.deltarecords.local.internal;

import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.data.ColumnarBatch;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.engine.ExpressionHandler;
import io.delta.kernel.engine.FileReadResult;
import io.delta.kernel.engine.FileSystemClient;
import io.delta.kernel.engine.JsonHandler;
import io.delta.kernel.engine.ParquetHandler;
import io.delta.kernel.expressions.Column;
import io.delta.kernel.expressions.Predicate;
import io.delta.kernel.types.DataType;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.DataFileStatus;
import io.delta.kernel.utils.FileStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Kernel's engine, but every schema that it reads from a log passes through {@link KernelSchemas}
 * first.
 */
record LenientEngine(Engine plain, KernelSchemas schemas)
    implements Engine, JsonHandler, ParquetHandler {
  @Override
  public ExpressionHandler getExpressionHandler() {
    return plain.getExpressionHandler();
  }

  @Override
  public FileSystemClient getFileSystemClient() {
    return plain.getFileSystemClient();
  }

  @Override
  public JsonHandler getJsonHandler() {
    return this;
  }

  @Override
  public ParquetHandler getParquetHandler() {
    return this;
  }

  @Override
  public ColumnarBatch parseJson(
      ColumnVector json, StructType schema, Optional<ColumnVector> selection) {
    return plain.getJsonHandler().parseJson(json, schema, selection);
  }

  @Override
  public CloseableIterator<ColumnarBatch> readJsonFiles(
      CloseableIterator<FileStatus> files, StructType schema, Optional<Predicate> filter)
      throws IOException {
    return plain.getJsonHandler().readJsonFiles(files, schema, filter).map(this::lenient);
  }

  @Override
  public void writeJsonFileAtomically(String path, CloseableIterator<Row> rows, boolean overwrite)
      throws IOException {
    plain.getJsonHandler().writeJsonFileAtomically(path, rows, overwrite);
  }

  @Override
  public CloseableIterator<FileReadResult> readParquetFiles(
      CloseableIterator<FileStatus> files, StructType schema, Optional<Predicate> filter)
      throws IOException {
    return plain
        .getParquetHandler()
        .readParquetFiles(files, schema, filter)
        .map(read -> new FileReadResult(lenient(read.getData()), read.getFilePath()));
  }

  @Override
  public CloseableIterator<DataFileStatus> writeParquetFiles(
      String folder, CloseableIterator<FilteredColumnarBatch> rows, List<Column> statistics)
      throws IOException {
    return plain.getParquetHandler().writeParquetFiles(folder, rows, statistics);
  }

  @Override
  public void writeParquetFileAtomically(String path, CloseableIterator<FilteredColumnarBatch> rows)
      throws IOException {
    plain.getParquetHandler().writeParquetFileAtomically(path, rows);
  }

  /** Commits and checkpoints spell the column one way, and checksum files the other. */
  private ColumnarBatch lenient(ColumnarBatch batch) {
    int at = Math.max(batch.getSchema().indexOf("metaData"), batch.getSchema().indexOf("metadata"));
    return at >= 0
            && batch.getSchema().at(at).getDataType() instanceof StructType metadata
            && metadata.indexOf("schemaString") >= 0
        ? batch
            .withDeletedColumnAt(at)
            .withNewColumn(
                at,
                batch.getSchema().at(at),
                new View(batch.getColumnVector(at), metadata.indexOf("schemaString"), schemas))
        : batch;
  }

  /** The column of metadata, or the schema inside it. */
  private record View(ColumnVector column, int schemaAt, KernelSchemas schemas)
      implements ColumnVector {
    @Override
    public DataType getDataType() {
      return column.getDataType();
    }

    @Override
    public int getSize() {
      return column.getSize();
    }

    @Override
    public void close() {
      column.close();
    }

    @Override
    public boolean isNullAt(int row) {
      return column.isNullAt(row);
    }

    @Override
    public String getString(int row) {
      return schemas.forKernel(column.getString(row));
    }

    @Override
    public ColumnVector getChild(int ordinal) {
      return ordinal == schemaAt
          ? new View(column.getChild(ordinal), -1, schemas)
          : column.getChild(ordinal);
    }
  }
}
