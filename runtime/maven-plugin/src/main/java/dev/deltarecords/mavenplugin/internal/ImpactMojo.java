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

/** Says which jobs and columns depend on a table or column, or where tagged values end up. */
@Mojo(name = "impact", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class ImpactMojo extends RecordsMojo {
  /** A folder of Spark plans, one job each. */
  @Parameter(property = "delta-records.jobs", required = true)
  File jobs = new File("");

  /** What to ask about, as CATALOG.SCHEMA.TABLE or CATALOG.SCHEMA.TABLE.COLUMN. */
  @Parameter(property = "delta-records.of")
  @Nullable String of;

  /** Shows where its values come from instead. */
  @Parameter(property = "delta-records.upstream")
  boolean upstream;

  /** Fails if values with this tag reach a declared column that lacks it. */
  @Parameter(property = "delta-records.tag")
  @Nullable String tag;

  /** Reads catalogs of the jobs as others, each as FROM=TO. */
  @Parameter(property = "delta-records.catalogs")
  List<String> catalogs = new ArrayList<>();

  /** text, json, svg or html. The default is text. */
  @Parameter(property = "delta-records.impactFormat")
  String impactFormat = "text";

  /** Writes the answer to this file instead of printing it. */
  @Parameter(property = "delta-records.impact")
  @Nullable File impact;

  /** Fails if the answer has a warning. */
  @Parameter(property = "delta-records.strict")
  boolean strict;
}
