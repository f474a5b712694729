package dev.deltarecords.commands.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.importer.Importer;
import dev.deltarecords.engine.internal.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * Writes records for the live tables of some schemas.
 *
 * @param out the source root, under which the package's folders are made
 * @param force whether files that differ may be replaced
 */
record ImportCommand(
    Target target, List<String> schemas, String packageName, Path out, boolean force)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    if (!SourceVersion.isName(packageName)) {
      throw CommandException.usage(
          "\"" + packageName + "\" is not a Java package. Give one such as com.acme.sales.");
    }
    UserFiles.requireNoFile(out);
    Importer.Result result = Importer.run(target.inspect(schemas, console), packageName);
    if (result.tables() > 0) {
      Map<Path, String> files = new TreeMap<>();
      result.sources().forEach((name, source) -> files.put(out.resolve(name), source));
      files.entrySet().removeIf(file -> holds(file.getKey(), file.getValue()));
      requireAllNew(files.keySet(), front);
      files.forEach(UserFiles::write);
      console.result(
          "Imported "
              + Text.count(result.tables(), "table")
              + ": wrote "
              + Text.count(files.size(), "file")
              + " under "
              + out
              + "\n");
    }
    list("Skipped", result.skipped(), console);
    list("Notes", result.notes(), console);
    if (result.tables() == 0) {
      throw CommandException.failure(
          result.skipped().isEmpty()
              ? "There are no tables in "
                  + String.join(", ", schemas)
                  + ". Check the names and the target."
              : "No table could be imported.");
    }
    return Outcome.FINE;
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
              .flatMap(entry -> Text.wrap("  ", entry).stream())
              .collect(joining("\n", "\n" + title + "\n", "\n")));
    }
  }
}
