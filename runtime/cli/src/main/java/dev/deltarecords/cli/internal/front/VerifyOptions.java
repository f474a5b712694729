package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.VerifyCommand;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
    description = "Check that the records can read and write the live tables.",
    footer = {"%nExample:", "  delta-records verify --classpath app.jar --target databricks:prod"})
final class VerifyOptions implements Options {
  @Mixin DeploymentOptions shared = new DeploymentOptions();

  @Override
  public Command command() {
    return new VerifyCommand(shared.deployment(), shared.format());
  }
}
