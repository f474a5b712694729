package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Say which jobs and columns depend on a table or column.",
    footer = {
      "%nExamples:",
      "  delta-records impact --jobs jobs dev.sales.customers.email",
      "  delta-records impact --jobs jobs --classpath target/classes --tag pii"
    })
final class ImpactOptions {
  @Parameters(
      arity = "0..1",
      paramLabel = "CATALOG.SCHEMA.TABLE[.COLUMN]",
      description = "What to ask about.")
  @Nullable String subject;

  @Option(
      names = "--jobs",
      required = true,
      paramLabel = "DIR",
      description = "A folder of Spark plans, one job each.")
  Path jobs = Path.of("");

  @Option(names = "--upstream", description = "Show where its values come from instead.")
  boolean upstream;

  @Option(names = "--strict", description = "Exit with 1 if the answer has a warning.")
  boolean strict;

  @Option(
      names = "--tag",
      paramLabel = "KEY",
      description = "List the declared columns that get values tagged KEY and lack the tag.")
  @Nullable String tag;

  @Option(
      names = {"--classpath", "-cp"},
      paramLabel = "CP",
      description = "With --tag: the folders and jars of the compiled records.")
  @Nullable String classPath;

  @Option(
      names = "--package",
      paramLabel = "P",
      description = "With --tag: only the tables of this package and those below it. Repeatable.")
  List<String> packages = new ArrayList<>();

  @Option(
      names = "--catalog",
      paramLabel = "FROM=TO",
      description = "Read a catalog of the jobs, such as spark_catalog, as another. Repeatable.")
  List<String> catalogs = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "F",
      completionCandidates = Formats.OfImpact.class,
      description = "${COMPLETION-CANDIDATES}. The default is text.")
  String format = "text";

  @Option(names = "--out", paramLabel = "FILE", description = "Write here instead of printing.")
  @Nullable Path out;
}
