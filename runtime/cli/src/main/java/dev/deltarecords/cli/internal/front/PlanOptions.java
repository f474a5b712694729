package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show what apply would do, and change nothing.",
    footer = {
      "%nExamples:",
      "  delta-records plan --classpath target/classes --target local:warehouse",
      "  delta-records plan --classpath app.jar --target snapshot:prod.json \\",
      "      --catalog dev=prod --format markdown --out plan.json"
    })
final class PlanOptions {
  @Mixin DeploymentOptions shared = new DeploymentOptions();
  @Mixin ReviewOptions reviews = new ReviewOptions();

  @Option(names = "--fail-on-changes", description = "Exit with status 3 if anything would change.")
  boolean failOnChanges;

  @Option(
      names = "--check-data",
      description = "Also try the plan on the rows, and count those that would change or fail.")
  boolean checkData;

  @Option(names = "--out", paramLabel = "FILE", description = "Save the plan, for apply --plan.")
  @Nullable Path out;
}
