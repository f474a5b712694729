package dev.deltarecords.cli.internal.front;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write records for live tables.",
    footer = {
      "%nExample:",
      "  delta-records import --target databricks:prod --package com.acme.sales \\",
      "      --out src/main/java prod.sales"
    })
final class ImportOptions {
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

  @Option(
      names = "--path",
      paramLabel = "LOCATION",
      description = "Where the one named table is. Its record declares that location.")
  @Nullable String path;

  @Option(names = "--force", description = "Replace files that exist and differ.")
  boolean force;

  @Parameters(
      arity = "1..*",
      paramLabel = "CATALOG.SCHEMA[.TABLE]",
      description = "The schemas or tables to read.")
  List<String> names = new ArrayList<>();
}
