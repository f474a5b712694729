package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.PlanCommand;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Show what apply would do, and change nothing.",
    footer = {
      "%nExamples:",
      "  delta-records plan --classpath target/classes --target local:warehouse",
      "  delta-records plan --classpath app.jar --target snapshot:prod.json \\",
      "      --catalog dev=prod --format markdown --out plan.json"
    })
final class PlanOptions implements Options {
  @Mixin DeploymentOptions shared = new DeploymentOptions();
  @Mixin ReviewOptions reviews = new ReviewOptions();

  @Option(names = "--fail-on-changes", description = "Exit with status 3 if anything would change.")
  boolean failOnChanges;

  @Option(names = "--out", paramLabel = "FILE", description = "Save the plan, for apply --plan.")
  @Nullable Path out;

  @Override
  public Command command() {
    return new PlanCommand(
        shared.deployment(),
        reviews.reviews(),
        shared.format(),
        failOnChanges,
        Optional.ofNullable(out));
  }
}
