package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Trace the columns of Spark plans to their sources.",
    footer = {
      "%nExamples:",
      "  delta-records lineage --format text job.json",
      "  delta-records lineage --dir plans --format html --out site"
    })
final class LineageOptions {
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

  // As paths, picocli would call one that it cannot convert a left-over argument.
  @Parameters(paramLabel = "FILE", description = "Plans, as Spark's toJSON writes them.")
  List<String> files = new ArrayList<>();
}
