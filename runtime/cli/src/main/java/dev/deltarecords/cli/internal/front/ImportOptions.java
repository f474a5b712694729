package dev.deltarecords.cli.internal.front;

import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.ImportCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Write records for live tables.",
    footer = {
      "%nExample:",
      "  delta-records import --target databricks:prod --package com.acme.sales \\",
      "      --out src/main/java prod.sales"
    })
final class ImportOptions implements Options {
  @Mixin TargetOption target = new TargetOption();

  @Option(
      names = "--package",
      required = true,
      paramLabel = "P",
      description = "The records' package. Several schemas each get one below it.")
  String packageName = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The source root, such as src/main/java.")
  Path out = Path.of("");

  @Option(names = "--force", description = "Replace files that exist and differ.")
  boolean force;

  @Parameters(arity = "1..*", paramLabel = "CATALOG.SCHEMA", description = "The schemas to read.")
  List<String> schemas = new ArrayList<>();

  @Override
  public Command command() {
    return new ImportCommand(target.target(), schemas, packageName, out, force);
  }
}
