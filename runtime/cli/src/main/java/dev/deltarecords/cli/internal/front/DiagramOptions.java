package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Draw the declared tables and their keys.",
    footer = {"%nExample:", "  delta-records diagram --classpath target/classes --out tables.svg"})
final class DiagramOptions {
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
}
