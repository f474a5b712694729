package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.cli.internal.command.Review;
import java.util.List;

/** Chooses the extra rules and report sections of {@code plan} and {@code apply}. */
public abstract class ReviewedMojo extends DeploymentMojo {
  final List<Review> reviews() {
    return List.of();
  }
}
