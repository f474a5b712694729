package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes records for live tables. */
@Mojo(name = "import", requiresProject = false, aggregator = true, threadSafe = true)
public final class ImportMojo extends CatalogMojo {
  /** The records' package. Several schemas each get one below it. */
  @Parameter(property = "delta-records.packageName", required = true)
  String packageName = "";

  /** The source root. The default is the project's. */
  @Parameter(
      property = "delta-records.sourceRoot",
      defaultValue = "${project.build.sourceDirectory}")
  File sourceRoot = new File("src/main/java");

  /** Where the one named table is. Its record declares that location. */
  @Parameter(property = "delta-records.path")
  @Nullable String path;

  /** Replaces files that exist and differ. */
  @Parameter(property = "delta-records.force")
  boolean force;
}
