package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses the extra rules and report sections of {@code plan} and {@code apply}. */
final class ReviewOptions {
  @Option(
      names = "--jobs",
      paramLabel = "DIR",
      description = "Refuse to drop or rename a column that one of these Spark plans needs.")
  @Nullable Path jobs;

  @Option(
      names = "--allow-impact",
      paramLabel = "COLUMN",
      description = "Drop or rename this column although a job needs it. Repeatable.")
  List<String> allowed = new ArrayList<>();

  @Option(names = "--strict", description = "Also refuse a change that has a warning about jobs.")
  boolean strict;
}
