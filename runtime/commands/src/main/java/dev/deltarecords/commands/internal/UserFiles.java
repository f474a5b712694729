package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.lineage.internal.io.AtomicFiles;
import dev.deltarecords.lineage.internal.io.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Reads and writes the files that users name, with errors that name them. */
final class UserFiles {
  private UserFiles() {}

  static <T> T read(Path file, Function<byte[], T> parser) {
    if (Files.isDirectory(file)) {
      throw CommandException.failure(file + " is a folder, but a file is needed.");
    }
    try {
      return parser.apply(Files.readAllBytes(file));
    } catch (IOException e) {
      throw CommandException.failure(file + " cannot be read: " + FileErrors.reason(e) + ".");
    } catch (IllegalArgumentException e) {
      throw CommandException.failure(file + ": " + e.getMessage());
    }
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
