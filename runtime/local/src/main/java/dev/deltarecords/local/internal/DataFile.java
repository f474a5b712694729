package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import io.delta.kernel.defaults.engine.fileio.InputFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one Parquet file, with one row group in memory at a time.
 *
 * <p>Kernel's reader is not used: it takes the fields of a struct inside a map by position, which
 * mixes them up after a drop or a move, and it reads no shredded variants.
 */
final class DataFile implements Closeable {
  private final ParquetFileReader file;
  private final MessageColumnIO columns;
  private final Rows rows = new Rows();
  private @Nullable RecordReader<@Nullable Object[]> group;
  private long leftInGroup;

  private static final class Rows extends RecordMaterializer<@Nullable Object[]> {
    @Nullable GroupConverter root;
    @Nullable Object[] current = {};

    @Override
    public @Nullable Object[] getCurrentRecord() {
      return current;
    }

    @Override
    public GroupConverter getRootConverter() {
      return requireNonNull(root);
    }
  }

  /**
   * Opens a file.
   *
   * @param wanted one for each value of a row; null for a value that is not to come from the file
   * @param template the values that a row has before any is read
   */
  DataFile(
      InputFile input,
      List<@Nullable FileColumn> wanted,
      @Nullable Object[] template,
      Scalars.BadText badText)
      throws IOException {
    this.file =
        ParquetFileReader.open(
            forParquet(input),
            ParquetReadOptions.builder(new PlainParquetConfiguration())
                .usePageChecksumVerification()
                .build());
    try {
      FileMetaData footer = file.getFileMetaData();
      Assembly.Part root =
          new Assembly(new Scalars(footer.getKeyValueMetaData(), badText))
              .struct(footer.getSchema(), wanted, template, row -> rows.current = (Object[]) row);
      MessageType schema = new MessageType("row", root.type().asGroupType().getFields());
      rows.root = root.converter().asGroupConverter();
      file.setRequestedSchema(schema);
      this.columns = new ColumnIOFactory(footer.getCreatedBy()).getColumnIO(schema);
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Returns the next row, or null after the last. */
  @Nullable Object @Nullable [] next() throws IOException {
    while (leftInGroup == 0) {
      group = null;
      PageReadStore pages = file.readNextRowGroup();
      if (pages == null) {
        return null;
      }
      leftInGroup = pages.getRowCount();
      group = columns.getRecordReader(pages, rows);
    }
    leftInGroup--;
    return requireNonNull(group).read();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static org.apache.parquet.io.InputFile forParquet(InputFile input) {
    return new org.apache.parquet.io.InputFile() {
      @Override
      public long getLength() throws IOException {
        return input.length();
      }

      @Override
      public SeekableInputStream newStream() throws IOException {
        var stream = input.newStream();
        return new DelegatingSeekableInputStream(stream) {
          @Override
          public long getPos() throws IOException {
            return stream.getPos();
          }

          @Override
          public void seek(long position) throws IOException {
            stream.seek(position);
          }
        };
      }

      @Override
      public String toString() {
        return input.path();
      }
    };
  }
}
