package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.delta.storage.HDFSLogStore;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.slf4j.LoggerFactory;

/**
 * Lets Spark write local tables beside the local backend, and beside other Spark processes. Set
 * {@code spark.delta.logStore.file.impl} to this class when the session is built.
 *
 * <p>Delta's own store checks for a commit and then renames over it, which can replace another
 * writer's. This one claims the name with a hard link, which either succeeds or fails.
 */
public final class LocalLogStore extends HDFSLogStore {
  /** Called by Delta. */
  public LocalLogStore(Configuration settings) {
    super(settings);
  }

  @Override
  public void write(Path path, Iterator<String> actions, Boolean overwrite, Configuration settings)
      throws IOException {
    if (overwrite) {
      super.write(path, actions, true, settings);
      return;
    }
    Path qualified = path.getFileSystem(settings).makeQualified(path);
    if (!qualified.toUri().getScheme().equals("file")) {
      throw new IOException(
          "LocalLogStore writes only local files, and not "
              + path
              + ". Set it as spark.delta.logStore.file.impl alone.");
    }
    File file = new File(qualified.toUri().getPath());
    File draft =
        new File(file.getParent(), "." + file.getName() + "." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(draft.toPath(), CREATE_NEW, WRITE);
          Writer text =
              new BufferedWriter(
                  new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8))) {
        while (actions.hasNext()) {
          text.append(actions.next()).append('\n');
        }
        text.flush();
        channel.force(false);
      }
      Files.createLink(file.toPath(), draft.toPath());
    } catch (NoSuchFileException e) {
      // Delta's contract for a missing folder.
      throw new FileNotFoundException(e.getMessage());
    } finally {
      boolean unused = draft.delete();
    }
    try (FileChannel folder = FileChannel.open(file.getParentFile().toPath(), READ)) {
      folder.force(true);
    } catch (IOException e) {
      // Not every system can flush a folder, and the commit has landed.
      LoggerFactory.getLogger(LocalLogStore.class).debug("Could not flush {}", file.getParent(), e);
    }
  }
}
