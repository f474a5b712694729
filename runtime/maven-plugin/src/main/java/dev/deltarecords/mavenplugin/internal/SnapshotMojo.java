package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Saves live tables' state, to plan against without credentials. */
@Mojo(name = "snapshot", requiresProject = false, aggregator = true, threadSafe = true)
public final class SnapshotMojo extends CatalogMojo {
  /** Writes the snapshot to this file instead of printing it. */
  @Parameter(property = "delta-records.snapshot")
  @Nullable File snapshot;
}
