package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.diagram.DiagramFormat;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Draws the declared tables and their keys.
 *
 * @param format if empty, that of the file's extension, or else SVG
 */
record DiagramCommand(Declarations declarations, Optional<DiagramFormat> format, Optional<Path> out)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    DiagramFormat chosen =
        format.or(() -> out.map(DiagramCommand::formatOf)).orElse(DiagramFormat.SVG);
    UserFiles.writeOrPrint(out, chosen.render(declarations.load().toList()), console);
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
