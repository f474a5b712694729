package dev.deltarecords.commands.internal;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.lineage.LineageFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a command reads, and so must not write over. Links and other spellings are seen through. */
final class Inputs {
  static final Inputs NONE = new Inputs(file -> false);

  /** Takes the real path that a file has, or would have once it is written. */
  private final Predicate<Path> includes;

  private Inputs(Predicate<Path> includes) {
    this.includes = includes;
  }

  static Inputs files(Collection<Path> files) {
    return new Inputs(
        file -> Files.isRegularFile(file) && files.stream().anyMatch(input -> isSame(input, file)));
  }

  /** The plans in a folder of jobs. */
  static Inputs plansIn(Optional<Path> folder) {
    return new Inputs(
        file ->
            folder
                .filter(Files::isDirectory)
                .map(LineageFile::plansIn)
                .map(Inputs::files)
                .orElse(NONE)
                .includes
                .test(file));
  }

  /** The jars of a class path, and the classes and service files in its folders. */
  static Inputs classPath(List<Path> entries) {
    return files(entries)
        .and(
            new Inputs(
                file ->
                    entries.stream()
                        .map(Inputs::real)
                        .anyMatch(
                            entry ->
                                file.startsWith(entry.resolve("META-INF/services"))
                                    || (file.startsWith(entry)
                                        && file.toString().endsWith(".class")))));
  }

  /** The logs and the existing files of a warehouse's tables, whose folders may be links. */
  static Inputs tablesIn(Path warehouse) {
    return new Inputs(
        file -> {
          for (Path table = file.getParent(); table != null; table = table.getParent()) {
            Path log = table.resolve("_delta_log");
            if (Files.isDirectory(log) && (file.startsWith(log) || Files.exists(file))) {
              return file.startsWith(log) || table.startsWith(real(warehouse));
            }
          }
          return false;
        });
  }

  Inputs and(Inputs more) {
    return new Inputs(includes.or(more.includes));
  }

  void requireApart(Path output) {
    if (includes.test(real(output))) {
      throw CommandException.usage(
          output
              + " is an input of this command, and writing to it would overwrite that input. Give another file to write.");
    }
  }

  /** Whether two paths lead to one file, which need not exist. */
  static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(real(one), real(other));
    } catch (IOException oneIsNotThere) {
      return false;
    }
  }

  /** Goes a step at a time, since a write makes the missing folder in {@code new/../file}. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path real = requireNonNull(absolute.getRoot());
    for (Path step : absolute) {
      try {
        real = real.resolve(step).toRealPath();
      } catch (IOException notThereYet) {
        real = real.resolve(step).normalize();
      }
    }
    return real;
  }
}
