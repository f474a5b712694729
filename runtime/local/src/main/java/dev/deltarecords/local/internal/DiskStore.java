package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A table's folder on a disk. */
record DiskStore(Path table) implements FileStore {
  private static final Logger LOGGER = LoggerFactory.getLogger(DiskStore.class);
  private static final String FIRST_COMMIT = "0".repeat(20) + ".json";

  @Override
  public String location() {
    return table.toString();
  }

  @Override
  @SuppressWarnings("StreamResourceLeak") // The caller closes it.
  public Stream<String> list(String folder) throws IOException {
    try {
      return Files.list(resolve(folder)).map(entry -> entry.getFileName().toString());
    } catch (NoSuchFileException e) {
      return Stream.empty();
    }
  }

  @Override
  public List<Entry> listFrom(String folder, String first) throws IOException {
    List<String> names;
    try (Stream<String> entries = list(folder)) {
      names = entries.filter(name -> name.compareTo(first) >= 0).sorted().toList();
    }
    List<Entry> found = new ArrayList<>();
    for (String name : names) {
      // Another writer may have cleaned it up since the listing.
      status(folder.isEmpty() ? name : folder + "/" + name)
          .ifPresent(file -> found.add(new Entry(name, file)));
    }
    return found;
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  @Override
  public Optional<Status> status(String path) throws IOException {
    try {
      BasicFileAttributes file = Files.readAttributes(resolve(path), BasicFileAttributes.class);
      return Optional.of(new Status(file.size(), file.lastModifiedTime().toMillis()));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public Input read(String path) throws IOException {
    return new FileStream(new RandomAccessFile(resolve(path).toFile(), "r"));
  }

  /**
   * Hadoop, which is Kernel's default, checks for a file and then renames over it, which can lose a
   * commit. A hard link either claims the name or fails.
   */
  @Override
  public boolean createIfAbsent(String path, byte[] content) throws IOException {
    // A checksum is only a shortcut, which readers do without if it is missing or incomplete.
    boolean durable = !path.endsWith(".crc");
    Path file = resolve(path);
    Path folder = requireNonNull(file.getParent());
    // A later commit must fail if the table has been moved, and not start a log of its own.
    if (path.endsWith(FIRST_COMMIT)) {
      Files.createDirectories(folder);
    }
    Path draft = folder.resolve("." + file.getFileName() + "." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
          channel.write(bytes);
        }
        if (durable) {
          channel.force(false);
        }
      }
      Files.createLink(file, draft);
      if (durable) {
        flush(folder);
      }
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    } finally {
      discard(draft);
    }
  }

  @Override
  public OutputStream draft(String path) throws IOException {
    Path file = resolve(path);
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    return new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
      @Override
      public void close() throws IOException {
        if (channel.isOpen()) {
          try (channel) {
            flush();
            channel.force(false);
          }
          DiskStore.flush(requireNonNull(file.getParent()));
        }
      }
    };
  }

  @Override
  public void publish(String draft, String path) throws IOException {
    try {
      Files.createLink(resolve(path), resolve(draft));
    } catch (FileAlreadyExistsException e) {
      LOGGER.debug("Another writer has made {}", path, e);
    }
  }

  /**
   * Listing is cheap, and Hadoop keeps a checksum beside its own pointer, which ours would break.
   */
  @Override
  public void pointToCheckpoint(byte[] lastCheckpoint) {}

  @Override
  public void discard(String draft) {
    discard(table.resolve(draft));
  }

  private Path resolve(String path) throws IOException {
    Path file = table.resolve(path).normalize();
    if (!file.startsWith(table)) {
      throw new IOException("Its log refers to " + path + ", outside its folder.");
    }
    return file;
  }

  private static void flush(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Not every system can flush a folder, and the file is already visible.
      LOGGER.debug("Could not flush {}", folder, e);
    }
  }

  private static void discard(Path draft) {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      // Readers ignore it, and throwing would hide whether the file was created.
      LOGGER.debug("Could not delete {}", draft, e);
    }
  }

  private static final class FileStream extends Input {
    private final RandomAccessFile file;

    FileStream(RandomAccessFile file) {
      this.file = file;
    }

    @Override
    public long getPos() throws IOException {
      return file.getFilePointer();
    }

    @Override
    public void seek(long position) throws IOException {
      file.seek(position);
    }

    @Override
    public void readFully(byte[] bytes, int offset, int length) throws IOException {
      file.readFully(bytes, offset, length);
    }

    @Override
    public int read() throws IOException {
      return file.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return file.read(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
