package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Shows the plan, asks, and changes the tables. */
@Mojo(name = "apply", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class ApplyMojo extends ReviewedMojo {
  /** Does not ask. Required in batch mode, and where there is no terminal. */
  @Parameter(property = "delta-records.yes")
  boolean yes;

  /** Runs only if a fresh plan equals this saved one. */
  @Parameter(property = "delta-records.plan")
  @Nullable File plan;
}
