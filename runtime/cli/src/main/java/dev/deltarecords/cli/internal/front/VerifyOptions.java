package dev.deltarecords.cli.internal.front;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Check that the records can read and write the live tables.",
    footer = {"%nExample:", "  delta-records verify --classpath app.jar --target databricks:prod"})
final class VerifyOptions {
  @Mixin DeploymentOptions shared = new DeploymentOptions();
}
