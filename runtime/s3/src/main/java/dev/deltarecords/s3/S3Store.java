package dev.deltarecords.s3;

import dev.deltarecords.local.internal.FileStore;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's folder in a bucket. */
final class S3Store implements FileStore {
  private final Buckets buckets;
  private volatile Key table;
  private @Nullable Supplier<Key> search;

  /** Takes the folder. */
  S3Store(Buckets buckets, Key table) {
    this.buckets = buckets;
    this.table = table;
  }

  /**
   * Takes the likely folder, and a search for the true one. A search costs requests, so it is made
   * only when the likely folder turns out to have no log. Every use of a table starts with its log.
   */
  S3Store(Buckets buckets, Key likely, Supplier<Key> search) {
    this(buckets, likely);
    this.search = search;
  }

  @Override
  public String location() {
    return table.toString();
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public Stream<String> list(String folder) throws IOException {
    Buckets.Listing listing = buckets.list(resolve(folder), "");
    return Stream.concat(listing.files().stream().map(Entry::name), listing.folders().stream());
  }

  @Override
  public List<Entry> listFrom(String folder, String first) throws IOException {
    List<Entry> files = buckets.list(resolve(folder), first).files();
    return folder.equals(LOG) && settle(files.isEmpty()) ? listFrom(folder, first) : files;
  }

  /** Decides which folder is the table's, and returns whether that is another than was assumed. */
  private synchronized boolean settle(boolean noLog) {
    Key assumed = table;
    if (search != null && noLog) {
      table = search.get();
    }
    search = null;
    return !table.equals(assumed);
  }

  @Override
  public Optional<Status> status(String path) throws IOException {
    return buckets.status(resolve(path));
  }

  @Override
  public Input read(String path) throws IOException {
    return new RangeReader(buckets, resolve(path));
  }

  @Override
  public boolean createIfAbsent(String path, byte[] content) throws IOException {
    return buckets.createIfAbsent(writable(path), content);
  }

  @Override
  public OutputStream draft(String path) throws IOException {
    Key key = writable(path);
    Content.Spool spool = new Content.Spool();
    return new BufferedOutputStream(spool.sink(), 1 << 16) {
      private boolean closed;

      @Override
      public void close() throws IOException {
        if (!closed) {
          closed = true;
          try (spool) {
            flush();
            buckets.offer(key, spool.finish());
          }
        }
      }
    };
  }

  /** Few servers can copy on a condition, and a reader may be in the middle of the other file. */
  @Override
  public void publish(String draft, String path) throws IOException {
    try (Content.Spool spool = new Content.Spool();
        InputStream file = read(draft)) {
      file.transferTo(spool.sink());
      buckets.offer(writable(path), spool.finish());
    }
  }

  @Override
  public void pointToCheckpoint(byte[] lastCheckpoint) throws IOException {
    buckets.put(writable(LOG + "/_last_checkpoint"), Content.of(lastCheckpoint));
  }

  @Override
  public void discard(String draft) {
    buckets.delete(table.resolve(draft));
  }

  private Key writable(String path) throws IOException {
    buckets.requireConditionalPuts(table);
    return resolve(path);
  }

  private Key resolve(String path) throws IOException {
    if (!path.isEmpty() && !Key.isPlain(path)) {
      throw new IOException("Its log refers to " + path + ", outside its folder.");
    }
    return table.resolve(path);
  }

  /**
   * Reads an object in parts, each fetched whole. So no connection waits on a slow reader, and the
   * SDK can retry one that breaks.
   */
  private static final class RangeReader extends Input {
    private static final int BLOCK = 1 << 20;
    private static final int LARGEST_PART = 8 * BLOCK;

    private final Buckets buckets;
    private final Key key;
    private Buckets.Part part = new Buckets.Part(0, new byte[0], Long.MAX_VALUE);
    private long position;

    RangeReader(Buckets buckets, Key key) {
      this.buckets = buckets;
      this.key = key;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public void seek(long target) {
      position = target;
    }

    @Override
    public int read() throws IOException {
      return fetch(1) ? part.bytes()[(int) (position++ - part.start())] & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (length == 0) {
        return 0;
      } else if (!fetch(length)) {
        return -1;
      }
      int from = (int) (position - part.start());
      int count = Math.min(length, part.bytes().length - from);
      System.arraycopy(part.bytes(), from, bytes, offset, count);
      position += count;
      return count;
    }

    @Override
    public void readFully(byte[] bytes, int offset, int length) throws IOException {
      if (readNBytes(bytes, offset, length) < length) {
        throw new EOFException(key + " is shorter than its log says.");
      }
    }

    /** Has the part at the position ready, and returns false at the end of the object. */
    private boolean fetch(int wanted) throws IOException {
      if (!isReady() && position < part.total()) {
        // Parquet starts at the end and steps back, so a part starts at the start of a block.
        long start = position - position % BLOCK;
        long length = Math.max(BLOCK, position - start + Math.min(wanted, LARGEST_PART));
        part = buckets.read(key, start, (int) length);
        if (!isReady() && position < part.total()) {
          throw new Failure(
              "Cannot read " + key + ": the server sent less than was asked for. Try again.", null);
        }
      }
      return isReady();
    }

    private boolean isReady() {
      return position >= part.start() && position < part.start() + part.bytes().length;
    }
  }
}
