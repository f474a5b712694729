package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.delta.storage.S3SingleDriverLogStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.slf4j.LoggerFactory;

/**
 * Lets Spark write tables in S3 beside the S3 backend, and beside other clusters that use this
 * store. Set {@code spark.delta.logStore.s3a.impl} to this class when the session is built. It
 * needs Hadoop's S3A, 3.4.2 or later.
 *
 * <p>Delta's own store checks for a commit and then writes over it, which can silently replace
 * another writer's. This one commits with a conditional put.
 */
public final class S3LogStore extends S3SingleDriverLogStore {
  private static final String CONDITIONAL = "fs.option.create.conditional.overwrite";
  private static final int TRIES = 3;
  private static final Set<URI> TESTED_BUCKETS = ConcurrentHashMap.newKeySet();

  /** Called by Delta. */
  public S3LogStore(Configuration settings) {
    super(settings);
  }

  @Override
  public void write(Path path, Iterator<String> actions, Boolean overwrite, Configuration settings)
      throws IOException {
    if (overwrite) {
      super.write(path, actions, true, settings);
      return;
    }
    // Whole, so that a failure of the iterator cannot commit half of the actions.
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    actions.forEachRemaining(action -> text.writeBytes((action + "\n").getBytes(UTF_8)));
    FileSystem files = path.getFileSystem(settings);
    requireConditionalPuts(files, path);
    if (!create(files, path, text.toByteArray())) {
      throw new FileAlreadyExistsException(path.toString());
    }
  }

  /**
   * When an answer is lost, the put is sent again and is refused because of its own object. Told
   * that another writer had won, Spark would commit the same rows again, so the object decides.
   */
  private static boolean create(FileSystem files, Path path, byte[] content) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        putIfAbsent(files, path, content);
        return true;
      } catch (IOException failure) {
        Optional<Boolean> ours = holds(files, path, content);
        if (ours.isPresent()) {
          return ours.get();
        } else if (tries == TRIES) {
          throw new IOException(
              "It is not known whether "
                  + path
                  + " was committed. Look at the table's history before you run the job again. "
                  + failure.getMessage(),
              failure);
        }
      }
    }
  }

  /** Whether a file has this content; empty if it is missing or cannot be read. */
  private static Optional<Boolean> holds(FileSystem files, Path path, byte[] content) {
    try (InputStream file = files.open(path)) {
      return Optional.of(Arrays.equals(file.readNBytes(content.length + 1), content));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static void putIfAbsent(FileSystem files, Path path, byte[] content) throws IOException {
    FSDataOutputStreamBuilder<?, ?> builder = files.createFile(path);
    try (FSDataOutputStream file = builder.overwrite(true).must(CONDITIONAL, true).build()) {
      try {
        file.write(content);
      } catch (IOException | RuntimeException | Error e) {
        // Closing would upload the part that was buffered, as if it were the whole commit.
        file.abort();
        throw e;
      }
    }
  }

  /** Tries, once per bucket, to overwrite a hidden file beside the commit. */
  private static void requireConditionalPuts(FileSystem files, Path commit) throws IOException {
    if (TESTED_BUCKETS.contains(files.getUri())) {
      return;
    } else if (!files.hasPathCapability(commit, CONDITIONAL)) {
      throw new IOException(
          "Nothing was committed, because "
              + files.getClass().getName()
              + " offers no conditional put. S3LogStore needs hadoop-aws 3.4.2 or later, with fs.s3a.create.conditional.enabled left on.");
    }
    Path probe = new Path(commit.getParent(), ".probe-" + UUID.randomUUID());
    try {
      if (create(files, probe, new byte[] {1}) && overwrites(files, probe)) {
        throw new IOException(
            "Nothing was committed, because the server of "
                + files.getUri()
                + " does not honour conditional puts (If-None-Match). Upgrade it, or turn them on.");
      }
      TESTED_BUCKETS.add(files.getUri());
    } finally {
      try {
        boolean unused = files.delete(probe, false);
      } catch (IOException e) {
        LoggerFactory.getLogger(S3LogStore.class).debug("Could not delete {}", probe, e);
      }
    }
  }

  private static boolean overwrites(FileSystem files, Path existing) throws IOException {
    try {
      putIfAbsent(files, existing, new byte[] {2});
      return true;
    } catch (IOException e) {
      // S3A's word for 412. It goes by name, since hadoop-aws need not be on this class's path.
      if (e.getClass().getName().endsWith(".RemoteFileChangedException")) {
        return false;
      }
      throw e;
    }
  }
}
