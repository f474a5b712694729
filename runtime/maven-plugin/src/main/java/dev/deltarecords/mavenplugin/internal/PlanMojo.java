package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Shows what apply would do, and changes nothing. */
@Mojo(name = "plan", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class PlanMojo extends ReviewedMojo {
  /** Fails the build if anything would change. */
  @Parameter(property = "delta-records.failOnChanges")
  boolean failOnChanges;

  /** Also tries the plan on the rows, and counts those that would change or fail. */
  @Parameter(property = "delta-records.checkData")
  boolean checkData;

  /** Saves the plan to this file, for apply. */
  @Parameter(property = "delta-records.out")
  @Nullable File out;
}
