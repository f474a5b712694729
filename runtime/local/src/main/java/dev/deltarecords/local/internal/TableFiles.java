package dev.deltarecords.local.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.OutputFile;
import io.delta.kernel.defaults.engine.fileio.PositionOutputStream;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Kernel's view of one table's folder. It can read, and add files to the log; it cannot overwrite
 * or delete anything.
 *
 * <p>Kernel's default, Hadoop, checks for a commit file and then renames over it, which can lose a
 * commit. A hard link either claims the name or fails.
 */
final class TableFiles implements FileIO {
  /** What Kernel calls the folder. Its paths are URIs, which would mangle some real names. */
  static final String ROOT = "table:/root";

  /** What became of the commit file. */
  enum CommitState {
    NOT_PUBLISHED,
    TAKEN,
    PUBLISHED
  }

  private final Path table;
  private CommitState commitState = CommitState.NOT_PUBLISHED;

  TableFiles(Path table) {
    this.table = table;
  }

  CommitState commitState() {
    return commitState;
  }

  Path resolve(String path) throws IOException {
    Path file =
        path.startsWith(ROOT)
            ? table.resolve("." + path.substring(ROOT.length())).normalize()
            : null;
    if (file == null || !file.startsWith(table)) {
      throw new IOException("Its log refers to " + path + ", outside its folder.");
    }
    return file;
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
    try (Stream<Path> entries = Files.list(resolve(folder))) {
      names =
          entries
              .map(entry -> entry.getFileName().toString())
              .filter(name -> name.compareTo(from) >= 0)
              .sorted()
              .toList();
    } catch (NoSuchFileException e) {
      throw new FileNotFoundException(folder);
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
    try {
      BasicFileAttributes file = Files.readAttributes(resolve(path), BasicFileAttributes.class);
      return FileStatus.of(path, file.size(), file.lastModifiedTime().toMillis());
    } catch (NoSuchFileException e) {
      throw new FileNotFoundException(path);
    }
  }

  @Override
  public boolean mkdirs(String path) throws IOException {
    Files.createDirectories(resolve(path));
    return true;
  }

  @Override
  public InputFile newInputFile(String path, long size) {
    return new LocalInputFile(this, path);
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
          publish(resolve(path), text.toString().getBytes(UTF_8));
        }
      }
    };
  }

  private void publish(Path file, byte[] content) throws IOException {
    // A checksum is only a shortcut, which readers do without if it is missing or torn.
    boolean commit = file.toString().endsWith(".json");
    Path draft = file.resolveSibling("." + file.getFileName() + "." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
          channel.write(bytes);
        }
        if (commit) {
          channel.force(false);
        }
      }
      Files.createLink(file, draft);
      if (commit) {
        commitState = CommitState.PUBLISHED;
        flush(requireNonNull(file.getParent()));
      }
    } catch (FileAlreadyExistsException e) {
      commitState = commit ? CommitState.TAKEN : commitState;
      throw e;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void flush(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Not every system can flush a folder, and the commit is already visible.
      LoggerFactory.getLogger(TableFiles.class).debug("Could not flush {}", folder, e);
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
