package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.cli.internal.command.JobsReview;
import dev.deltarecords.cli.internal.command.Review;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Chooses the extra rules and report sections of {@code plan} and {@code apply}. */
public abstract class ReviewedMojo extends DeploymentMojo {
  /** Refuses to drop or rename a column that one of the Spark plans in this folder reads. */
  @Parameter(property = "delta-records.jobs")
  private @Nullable File jobs;

  /** Columns to drop or rename although a job reads them. */
  @Parameter(property = "delta-records.allowImpact")
  private List<String> allowImpact = new ArrayList<>();

  final List<Review> reviews() {
    return JobsReview.of(path(jobs), allowImpact);
  }
}
