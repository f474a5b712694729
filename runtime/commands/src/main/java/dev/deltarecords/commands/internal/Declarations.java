package dev.deltarecords.commands.internal;

import dev.deltarecords.engine.Tables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * Where the compiled records are.
 *
 * @param searched the folders and jars whose tables are wanted
 * @param libraries what those need, whose own tables are left out
 * @param packages picks tables by package, subpackages included; empty for all
 */
public record Declarations(List<Path> searched, List<Path> libraries, List<String> packages) {
  /** The colon of a URL does not end an entry. */
  private static final Pattern ENTRY =
      Pattern.compile("(?:file:(?=/)|[a-z][a-z0-9+]+:(?=//))?[^" + File.pathSeparator + "]+");

  /** Copies the lists. */
  public Declarations {
    searched = List.copyOf(searched);
    libraries = List.copyOf(libraries);
    packages = List.copyOf(packages);
  }

  /** Reads a class path as {@code java} does, where {@code DIR/*} is every jar in a folder. */
  public static Declarations onClassPath(String classPath, List<String> packages) {
    List<Path> entries =
        ENTRY
            .matcher(classPath)
            .results()
            .map(MatchResult::group)
            .filter(entry -> !entry.isBlank())
            .flatMap(Declarations::expand)
            .toList();
    if (entries.isEmpty()) {
      throw CommandException.usage(
          "The class path is empty. Give the compiled records, such as target/classes.");
    }
    return new Declarations(entries, List.of(), packages);
  }

  private static Stream<Path> expand(String entry) {
    if (!entry.endsWith("*")) {
      return Stream.of(UserFiles.path(entry));
    }
    Path folder = UserFiles.path(entry.substring(0, entry.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList()
          .stream();
    } catch (IOException e) {
      throw CommandException.failure(
          "The class path names " + entry + ", but that folder cannot be listed.");
    }
  }

  Inputs inputs() {
    return Inputs.classPath(searched).and(Inputs.classPath(libraries));
  }

  /** Loads the tables, of which there is at least one. */
  public Tables load() {
    searched.forEach(Declarations::requireUsable);
    try (ApplicationArchives archives = new ApplicationArchives()) {
      return load(archives.expand(searched), archives::withOriginalNames);
    } catch (IOException e) {
      throw CommandException.failure("The class path cannot be read: " + e.getMessage());
    }
  }

  private Tables load(List<Path> entries, UnaryOperator<String> naming) throws IOException {
    try (RecordLoader loader = new RecordLoader(entries, libraries)) {
      return Tables.discover(loader, packages.toArray(String[]::new));
    } catch (IllegalArgumentException | IllegalStateException e) {
      if (e.getCause() instanceof UnsupportedClassVersionError) {
        throw CommandException.failure(
            "The records were compiled for a newer Java than this one, "
                + Runtime.version().feature()
                + ". Set JAVA_HOME to the JDK that compiled them.");
      }
      throw CommandException.refusal(
          Outcome.FAILED,
          new IllegalStateException(naming.apply(String.valueOf(e.getMessage())), e));
    }
  }

  /** Java ignores a bad class path entry, so its tables would be missing from the plan. */
  private static void requireUsable(Path entry) {
    if (!Files.exists(entry)) {
      throw CommandException.failure(
          "The class path names "
              + entry
              + ", which does not exist. Compile the records first, or correct the path.");
    }
    if (!Files.isDirectory(entry)) {
      try {
        new ZipFile(entry.toFile()).close();
      } catch (IOException e) {
        throw CommandException.failure(
            "The class path names "
                + entry
                + ", which is neither a folder nor a readable jar. Give the compiled records, such as target/classes.");
      }
    }
  }
}
