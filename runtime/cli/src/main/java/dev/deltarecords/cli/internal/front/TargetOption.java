package dev.deltarecords.cli.internal.front;

import picocli.CommandLine.Option;

/** Where the live tables are. */
final class TargetOption {
  @Option(
      names = "--target",
      required = true,
      paramLabel = "T",
      description =
          "local:DIR, s3://BUCKET/PREFIX, snapshot:FILE, databricks, databricks:PROFILE or a jdbc:databricks: URL.")
  String text = "";
}
