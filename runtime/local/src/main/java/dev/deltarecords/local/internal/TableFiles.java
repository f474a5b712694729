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
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Kernel's view of one table's {@link FileStore}. It can read, and add files to the log; it cannot
 * overwrite or delete anything.
 */
final class TableFiles implements FileIO {
  /** What Kernel calls the folder. Its paths are URIs, which cannot hold every real name. */
  static final String ROOT = "table:/root";

  /** What became of the commit file. */
  enum CommitState {
    NOT_PUBLISHED,
    TAKEN,
    PUBLISHED
  }

  private final FileStore store;
  private CommitState commitState = CommitState.NOT_PUBLISHED;

  TableFiles(FileStore store) {
    this.store = store;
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
    List<String> names;
    try (Stream<String> entries = store.list(relative(folder))) {
      names = entries.filter(name -> name.compareTo(from) >= 0).sorted().toList();
    }
    List<FileStatus> found = new ArrayList<>();
    for (String name : names) {
      try {
        found.add(getFileStatus(folder + name));
      } catch (FileNotFoundException gone) {
        // Another writer has cleaned it up since the listing.
      }
    }
    return Utils.toCloseableIterator(found.iterator());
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
        return getFileStatus(path).getSize();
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
        throw refusal(path);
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
    boolean created = store.createIfAbsent(relative(path), content);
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
    return Optional.empty();
  }

  private static IOException refusal(String path) {
    return new IOException(
        "The local backend only adds files to the log, and will not touch " + path + ".");
  }
}
