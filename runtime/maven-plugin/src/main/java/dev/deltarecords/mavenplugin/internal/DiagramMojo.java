package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Draws the declared tables and their keys, or writes their data dictionary. */
@Mojo(name = "diagram", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class DiagramMojo extends RecordsMojo {
  /** svg, html or mermaid. The default follows the file's extension, or is svg. */
  @Parameter(property = "delta-records.diagramFormat")
  @Nullable String diagramFormat;

  /** For html: a folder of Spark plans, for each column's sources and readers. */
  @Parameter(property = "delta-records.diagramJobs")
  @Nullable File diagramJobs;

  /** Reads catalogs of the jobs as others, each as FROM=TO. */
  @Parameter(property = "delta-records.diagramCatalogs")
  List<String> diagramCatalogs = new ArrayList<>();

  /** Writes the diagram to this file instead of printing it. */
  @Parameter(property = "delta-records.diagram")
  @Nullable File diagram;
}
