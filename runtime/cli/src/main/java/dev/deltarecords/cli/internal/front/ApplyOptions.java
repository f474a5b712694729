package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show the plan, ask, and change the tables.",
    footer = {
      "%nExamples:",
      "  delta-records apply --classpath target/classes --target local:warehouse",
      "  delta-records apply --classpath app.jar --target databricks:prod \\",
      "      --catalog dev=prod --plan plan.json --yes"
    })
final class ApplyOptions {
  @Mixin DeploymentOptions shared = new DeploymentOptions();
  @Mixin ReviewOptions reviews = new ReviewOptions();

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask. Required where there is no terminal.")
  boolean yes;

  @Option(
      names = "--plan",
      paramLabel = "FILE",
      description = "Run only if a fresh plan equals this saved one.")
  @Nullable Path plan;
}
