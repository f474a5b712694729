package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.lineage.internal.io.AtomicFiles;
import dev.deltarecords.lineage.internal.io.FileErrors;
import dev.deltarecords.sql.internal.warehouse.LocalPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Reads and writes the files that users name, with errors that name them. */
final class UserFiles {
  private static final int MEBIBYTE = 1 << 20;
  private static final int LARGEST_FILE = 256 * MEBIBYTE;

  /** The bytes, their tree and the tables made from it are all in memory at once. */
  private static final int HEAP_PER_BYTE = 4;

  private UserFiles() {}

  /** Reads a path or a {@code file:} URL, and refuses any other URL. */
  static Path path(String text) {
    return CommandException.checking(Outcome.BAD_USAGE, () -> LocalPaths.parse(text));
  }

  static <T> T read(Path file, Function<byte[], T> parser) {
    if (Files.isDirectory(file)) {
      throw CommandException.failure(file + " is a folder, but a file is needed.");
    }
    int limit = (int) Math.min(LARGEST_FILE, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);
    try (InputStream in = Files.newInputStream(file)) {
      requireWithin(limit, Files.size(file), file);
      // A pipe has no size, so the read is bounded too.
      byte[] content = in.readNBytes(limit + 1);
      requireWithin(limit, content.length, file);
      return parser.apply(content);
    } catch (OutOfMemoryError e) {
      throw CommandException.failure(
          file
              + " does not fit within the limit of "
              + heap()
              + " that Java has. Give it more with -Xmx.");
    } catch (IOException e) {
      throw CommandException.failure(file + " cannot be read: " + FileErrors.reason(e) + ".");
    } catch (IllegalArgumentException e) {
      throw CommandException.failure(file + ": " + e.getMessage());
    }
  }

  private static void requireWithin(int limit, long size, Path file) {
    if (size > LARGEST_FILE) {
      throw CommandException.failure(
          file
              + " is larger than the limit of "
              + LARGEST_FILE / MEBIBYTE
              + " MiB. Check that it is the right file, or work on fewer schemas at a time.");
    }
    if (size > limit) {
      throw CommandException.failure(
          file
              + " is larger than the limit of "
              + limit / MEBIBYTE
              + " MiB, which is a quarter of the "
              + heap()
              + " that Java has. Give it more with -Xmx.");
    }
  }

  static String heap() {
    return Runtime.getRuntime().maxMemory() / MEBIBYTE + " MiB of memory";
  }

  /** Writes a file whole or not at all, making its folders. */
  static void write(Path file, String content) {
    requireNoFolder(file);
    try {
      AtomicFiles.write(file, content);
    } catch (IOException e) {
      throw CommandException.failure(file + " cannot be written: " + FileErrors.reason(e) + ".");
    }
  }

  static void writeOrPrint(Optional<Path> file, String content, Console console) {
    file.ifPresentOrElse(path -> write(path, content), () -> console.result(content));
  }

  /** Refuses a folder where a file is to be written. */
  static void requireNoFolder(Path file) {
    if (Files.isDirectory(file)) {
      throw CommandException.failure(file + " is a folder. Give the name of a file to write.");
    }
  }

  static void requireNoFile(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw CommandException.failure(folder + " is a file. Give a folder; it need not exist yet.");
    }
  }
}
