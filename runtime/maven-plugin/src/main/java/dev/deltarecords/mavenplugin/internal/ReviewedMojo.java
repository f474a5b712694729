package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Chooses the extra rules and report sections of {@code plan} and {@code apply}. */
public abstract class ReviewedMojo extends DeploymentMojo {
  /** Refuses to drop or rename a column that one of the Spark plans in this folder reads. */
  @Parameter(property = "delta-records.jobs")
  @Nullable File jobs;

  /** Columns to drop or rename although a job reads them. */
  @Parameter(property = "delta-records.allowImpact")
  List<String> allowImpact = new ArrayList<>();

  /** Also refuses a change that has a warning about jobs. */
  @Parameter(property = "delta-records.strict")
  boolean strict;
}
