package dev.deltarecords.commands.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.console.Progress;
import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.commands.internal.importer.Importer;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * Writes records for live tables.
 *
 * @param names each a schema or a table
 * @param location where the one named table is
 * @param out the source root, under which the package's folders are made
 * @param force whether files that differ may be replaced
 */
record ImportCommand(
    Target target,
    List<String> names,
    Optional<String> location,
    String packageName,
    Path out,
    boolean force)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    if (!SourceVersion.isName(packageName)) {
      throw CommandException.usage(
          "\"" + packageName + "\" is not a Java package. Give one such as com.acme.sales.");
    }
    UserFiles.requireNoFile(out);
    ImportSelection selection = ImportSelection.parse(names, location);
    Importer.Result result =
        Importer.run(
            location.isPresent()
                ? readByPath(selection, console)
                : target.read(console, selection::readFrom),
            packageName);
    List<String> notes = new ArrayList<>(result.notes());
    if (result.tables() > 0) {
      Map<Path, String> files = new TreeMap<>();
      result.sources().forEach((name, source) -> files.put(out.resolve(name), source));
      files.entrySet().removeIf(file -> holds(file.getKey(), file.getValue()));
      if (!selection.tables().isEmpty()) {
        result
            .supporting()
            .forEach(
                (name, needs) -> {
                  Path file = out.resolve(name);
                  if (Files.exists(file) && files.remove(file) != null) {
                    notes.add(keep(file, needs));
                  }
                });
      }
      files.keySet().forEach(target.inputs()::requireApart);
      requireAllNew(files.keySet(), front);
      files.forEach(UserFiles::write);
      console.result(
          "Imported "
              + Words.count(result.tables(), "table")
              + ": wrote "
              + Words.count(files.size(), "file")
              + " under "
              + out
              + "\n");
    }
    list("Skipped", result.skipped(), console);
    list("Notes", notes, console);
    if (result.tables() == 0) {
      throw CommandException.failure(
          result.skipped().isEmpty()
              ? "There are no tables in "
                  + String.join(", ", names)
                  + ". Check the names and the target."
              : "No table could be imported.");
    }
    return Outcome.FINE;
  }

  /** The table is elsewhere, so the warehouse's own folder need not exist. */
  private CatalogContents readByPath(ImportSelection selection, Console console) {
    try (Engine engine = target.open(new Progress(console, System::nanoTime))) {
      return selection.readFrom(engine);
    }
  }

  /**
   * A table joins a package whose other files are the user's by now. They stay, even when forced,
   * so each must already say what the new record relies on.
   */
  private static String keep(Path file, List<String> needs) {
    String text = UserFiles.read(file, bytes -> new String(bytes, UTF_8)).replaceAll("\\s", "");
    for (String need : needs) {
      if (!text.contains(need.replaceAll("\\s", ""))) {
        throw CommandException.failure(
            "The imported record needs "
                + file
                + " to say "
                + need
                + ", and it does not, so nothing was written. Add that, or import into another package.");
      }
    }
    return file + " exists and is kept. Plan, to check that it suits the imported record.";
  }

  private static boolean holds(Path file, String source) {
    UserFiles.requireNoFolder(file);
    return Files.exists(file)
        && UserFiles.read(file, bytes -> new String(bytes, UTF_8))
            .replace("\r\n", "\n")
            .equals(source);
  }

  private void requireAllNew(Set<Path> files, Front front) {
    String existing =
        files.stream().filter(Files::exists).map(file -> "\n  " + file).collect(joining());
    if (!force && !existing.isEmpty()) {
      throw CommandException.failure(
          "These files exist and differ, so nothing was written. Choose another folder, or replace them with "
              + front.nameOf(Option.FORCE)
              + "."
              + existing);
    }
  }

  private static void list(String title, List<String> entries, Console console) {
    if (!entries.isEmpty()) {
      console.result(
          entries.stream()
              .flatMap(entry -> Words.wrap("  ", entry).stream())
              .collect(joining("\n", "\n" + title + "\n", "\n")));
    }
  }
}
