package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Draw the declared tables and their keys, or write their data dictionary.",
    footer = {
      "%nExamples:",
      "  delta-records diagram --classpath target/classes --out tables.svg",
      "  delta-records diagram -cp target/classes --jobs jobs --out dictionary.html"
    })
final class DiagramOptions {
  @Mixin DeclarationOptions declarations = new DeclarationOptions();

  @Option(
      names = "--format",
      paramLabel = "F",
      completionCandidates = Formats.OfDiagram.class,
      description =
          "${COMPLETION-CANDIDATES}. The default follows the file's extension, or is svg.")
  @Nullable String format;

  @Option(
      names = "--jobs",
      paramLabel = "DIR",
      description = "With html: a folder of Spark plans, for each column's sources and readers.")
  @Nullable Path jobs;

  @Option(
      names = "--catalog",
      paramLabel = "FROM=TO",
      description = "Read a catalog of the jobs, such as spark_catalog, as another. Repeatable.")
  List<String> catalogs = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of printing.")
  @Nullable Path out;
}
