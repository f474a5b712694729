package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Choices;
import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.DiagramCommand;
import dev.deltarecords.cli.internal.diagram.DiagramFormat;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Draw the declared tables and their keys.",
    footer = {"%nExample:", "  delta-records diagram --classpath target/classes --out tables.svg"})
final class DiagramOptions implements Options {
  @Mixin DeclarationOptions declarations = new DeclarationOptions();

  @Option(
      names = "--format",
      paramLabel = "F",
      completionCandidates = Formats.OfDiagram.class,
      description =
          "${COMPLETION-CANDIDATES}. The default follows the file's extension, or is svg.")
  @Nullable String format;

  @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of printing.")
  @Nullable Path out;

  @Override
  public Command command() {
    return new DiagramCommand(
        declarations.declarations(),
        Optional.ofNullable(format).map(name -> Choices.format(DiagramFormat.class, name)),
        Optional.ofNullable(out));
  }
}
