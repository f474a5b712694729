package dev.deltarecords.local.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.OutputFile;
import io.delta.kernel.defaults.engine.fileio.PositionOutputStream;
import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Kernel's view of one table's {@link FileStore}. It can read and add files; it cannot overwrite or
 * delete anything.
 */
final class TableFiles implements FileIO {
  /** What Kernel calls the folder. Its paths are URIs, which cannot hold every real name. */
  static final String ROOT = "table:/root";

  /** A row group is held in memory whole, by its writer and by its readers. */
  private static final Map<String, String> SETTINGS =
      Map.of("parquet.block.size", Integer.toString(32 << 20), "parquet.compression", "SNAPPY");

  /** What became of the commit file. */
  enum CommitState {
    NOT_PUBLISHED,
    TAKEN,
    IN_DOUBT,
    PUBLISHED
  }

  private final FileStore store;
  private CommitState commitState = CommitState.NOT_PUBLISHED;

  private Consumer<String> drafts = path -> {};

  TableFiles(FileStore store) {
    this.store = store;
  }

  /** Has the path of each draft reported before the draft is made. */
  void reportDraftsTo(Consumer<String> listener) {
    drafts = listener;
  }

  CommitState commitState() {
    return commitState;
  }

  /** Turns one of Kernel's paths into one of the store's. */
  static String relative(String path) throws IOException {
    if (!(path + "/").startsWith(ROOT + "/")) {
      throw new IOException("Its log refers to " + path + ", outside its folder.");
    }
    return path.substring(ROOT.length()).replaceFirst("^/+", "");
  }

  @Override
  public String resolvePath(String path) {
    return path;
  }

  @Override
  public CloseableIterator<FileStatus> listFrom(String path) throws IOException {
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    String from = path.substring(folder.length());
    return Utils.toCloseableIterator(
        store.listFrom(relative(folder).replaceFirst("/$", ""), from).stream()
            .map(
                file ->
                    FileStatus.of(
                        folder + file.name(), file.status().size(), file.status().modifiedMillis()))
            .iterator());
  }

  @Override
  public FileStatus getFileStatus(String path) throws IOException {
    FileStore.Status file =
        store.status(relative(path)).orElseThrow(() -> new FileNotFoundException(path));
    return FileStatus.of(path, file.size(), file.modifiedMillis());
  }

  /** A store makes a folder with its first file. */
  @Override
  public boolean mkdirs(String path) {
    return true;
  }

  @Override
  public InputFile newInputFile(String path, long size) {
    return new InputFile() {
      @Override
      public long length() throws IOException {
        return size > 0 && store.isRemote() ? size : getFileStatus(path).getSize();
      }

      @Override
      public String path() {
        return path;
      }

      @Override
      public SeekableInputStream newStream() throws IOException {
        SeekableInputStream file = store.read(relative(path));
        return path.endsWith(".json") ? new WithoutBlankLines(file) : file;
      }
    };
  }

  @Override
  public OutputFile newOutputFile(String path) {
    return new OutputFile() {
      @Override
      public String path() {
        return path;
      }

      @Override
      public PositionOutputStream create(boolean putIfAbsent) throws IOException {
        drafts.accept(relative(path));
        return new Counting(store.draft(relative(path)));
      }

      @Override
      public void writeAtomically(CloseableIterator<String> lines, boolean overwrite)
          throws IOException {
        try (lines) {
          if (overwrite) {
            throw refusal(path);
          }
          StringBuilder text = new StringBuilder();
          lines.forEachRemaining(line -> text.append(line).append('\n'));
          publish(path, text.toString().getBytes(UTF_8));
        }
      }
    };
  }

  private void publish(String path, byte[] content) throws IOException {
    boolean created;
    try {
      created = store.createIfAbsent(relative(path), content);
    } catch (FileStore.InDoubt e) {
      if (path.endsWith(".json")) {
        commitState = CommitState.IN_DOUBT;
      }
      throw e;
    }
    if (path.endsWith(".json")) {
      commitState = created ? CommitState.PUBLISHED : CommitState.TAKEN;
    }
    if (!created) {
      throw new FileAlreadyExistsException(path);
    }
  }

  @Override
  public boolean delete(String path) throws IOException {
    throw refusal(path);
  }

  @Override
  public void copyFileAtomically(String from, String to, boolean overwrite) throws IOException {
    throw refusal(to);
  }

  @Override
  public Optional<String> getConf(String key) {
    return Optional.ofNullable(SETTINGS.get(key));
  }

  private static IOException refusal(String path) {
    return new IOException("This backend only adds files, and will not touch " + path + ".");
  }

  private static final class Counting extends PositionOutputStream {
    private final OutputStream file;
    private long position;

    Counting(OutputStream file) {
      this.file = file;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public void write(int value) throws IOException {
      file.write(value);
      position++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      file.write(bytes, offset, length);
      position += length;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
