package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What {@code plan}, {@code apply} and {@code verify} share. */
public abstract class DeploymentMojo extends RecordsMojo {
  /**
   * local:DIR, s3://BUCKET/PREFIX, snapshot:FILE, databricks, databricks:PROFILE or a
   * jdbc:databricks: URL.
   */
  @Parameter(property = "delta-records.target", required = true)
  String target = "";

  /** Other catalogs than the declared ones, each as FROM=TO. */
  @Parameter(property = "delta-records.catalogs")
  List<String> catalogs = new ArrayList<>();

  /** Other schemas than the declared ones, each as FROM=TO. */
  @Parameter(property = "delta-records.schemas")
  List<String> schemas = new ArrayList<>();

  /** Other folders for external tables, each as FROM=TO. */
  @Parameter(property = "delta-records.locations")
  List<String> locations = new ArrayList<>();

  /** Other groups or users than the declared ones, each as FROM=TO. */
  @Parameter(property = "delta-records.principals")
  List<String> principals = new ArrayList<>();

  /** Leaves out masks, row filters and grants. Unity Catalog refuses this. */
  @Parameter(property = "delta-records.withoutGovernance")
  boolean withoutGovernance;

  /** text, json or markdown. The default is text. */
  @Parameter(property = "delta-records.format")
  String format = "text";

  /** Writes the report to this file instead of printing it. */
  @Parameter(property = "delta-records.report")
  private @Nullable File report;

  @Override
  final List<String> confidential() {
    return List.of(target);
  }

  @Override
  final Optional<Path> resultFile() {
    return path(report);
  }
}
