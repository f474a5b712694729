package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.diagram.DataDictionary;
import dev.deltarecords.commands.internal.diagram.DiagramFormat;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.impact.Jobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Draws the declared tables and their keys, or writes their data dictionary.
 *
 * @param format if empty, that of the file's extension, or else SVG
 * @param jobs a folder of Spark plans, for the dictionary
 * @param catalogs each {@code FROM=TO}, for the jobs' tables
 */
record DiagramCommand(
    Declarations declarations,
    Optional<DiagramFormat> format,
    Optional<Path> jobs,
    List<String> catalogs,
    Optional<Path> out)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    DiagramFormat chosen =
        format.or(() -> out.map(DiagramCommand::formatOf)).orElse(DiagramFormat.SVG);
    if (jobs.isPresent() && chosen != DiagramFormat.HTML) {
      throw CommandException.usage(
          "Only the html format shows jobs. Choose it, or leave the jobs out.");
    }
    if (jobs.isEmpty() && !catalogs.isEmpty()) {
      throw CommandException.usage(
          "A catalog is mapped, but there are no jobs to map it in. Give their folder too.");
    }
    List<DesiredTable> tables = declarations.load().toList();
    String text =
        jobs.map(JobsReview::load)
            .map(all -> Mappings.apply(all, Mappings.Kind.CATALOG, catalogs, Jobs::withCatalog))
            .map(all -> DataDictionary.write(tables, all, console::note))
            .orElseGet(() -> chosen.render(tables));
    UserFiles.writeOrPrint(out, text, console);
    return Outcome.FINE;
  }

  private static DiagramFormat formatOf(Path file) {
    UserFiles.requireNoFolder(file);
    return DiagramFormat.of(file)
        .orElseThrow(
            () ->
                CommandException.usage(
                    "The extension of "
                        + file
                        + " names no format. Use .svg, .html or .mmd, or give the format."));
  }
}
