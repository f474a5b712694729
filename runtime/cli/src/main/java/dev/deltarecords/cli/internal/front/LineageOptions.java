package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Choices;
import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.LineageCommand;
import dev.deltarecords.lineage.LineageFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Trace the columns of Spark plans to their sources.",
    footer = {
      "%nExamples:",
      "  delta-records lineage --format text job.json",
      "  delta-records lineage --dir plans --format html --out site"
    })
final class LineageOptions implements Options {
  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "Also read this folder's .json and .json.gz files.")
  @Nullable Path folder;

  @Option(
      names = "--format",
      paramLabel = "F",
      completionCandidates = Formats.OfLineage.class,
      description = "${COMPLETION-CANDIDATES}. The default is json.")
  String format = "json";

  @Option(
      names = "--out",
      paramLabel = "D",
      description = "Write a file for each plan here instead of printing.")
  @Nullable Path out;

  @Option(names = "--strict", description = "Stop at the first bad file.")
  boolean strict;

  @Parameters(paramLabel = "FILE", description = "Plans, as Spark's toJSON writes them.")
  List<Path> files = new ArrayList<>();

  @Override
  public Command command() {
    return new LineageCommand(
        files,
        Optional.ofNullable(folder),
        Choices.format(LineageFormat.class, format),
        Optional.ofNullable(out),
        strict);
  }
}
