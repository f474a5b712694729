package dev.deltarecords.cli.internal.front;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code plan}, {@code apply} and {@code verify} share. */
final class DeploymentOptions {
  @Mixin DeclarationOptions declarations = new DeclarationOptions();
  @Mixin TargetOption target = new TargetOption();

  @Option(
      names = "--catalog",
      paramLabel = "FROM=TO",
      description = "Use another catalog than the declared one. Repeatable.")
  List<String> catalogs = new ArrayList<>();

  @Option(
      names = "--schema",
      paramLabel = "FROM=TO",
      description = "Use another schema. Each side is SCHEMA or CATALOG.SCHEMA. Repeatable.")
  List<String> schemas = new ArrayList<>();

  @Option(
      names = "--location",
      paramLabel = "FROM=TO",
      description = "Move external tables from one folder to another. Repeatable.")
  List<String> locations = new ArrayList<>();

  @Option(
      names = "--principal",
      paramLabel = "FROM=TO",
      description = "Grant to another group or user than the declared one. Repeatable.")
  List<String> principals = new ArrayList<>();

  @Option(
      names = "--without-governance",
      description = "Leave out masks, row filters and grants. Unity Catalog refuses this.")
  boolean withoutGovernance;

  @Option(
      names = "--format",
      paramLabel = "F",
      completionCandidates = Formats.OfReport.class,
      description = "${COMPLETION-CANDIDATES}. The default is text.")
  String format = "text";
}
