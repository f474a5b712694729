package dev.deltarecords.mavenplugin.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Traces the columns of Spark plans to their sources. */
@Mojo(name = "lineage", requiresProject = false, aggregator = true, threadSafe = true)
public final class LineageMojo extends CommandMojo {
  /** Plans, as Spark's toJSON writes them. */
  @Parameter(property = "delta-records.files")
  List<File> files = new ArrayList<>();

  /** A folder of more plans. */
  @Parameter(property = "delta-records.dir")
  @Nullable File dir;

  /** json, text, svg, dot, html or openlineage. The default is json. */
  @Parameter(property = "delta-records.lineageFormat")
  String lineageFormat = "json";

  /** Writes a file for each plan in this folder instead of printing. */
  @Parameter(property = "delta-records.lineage")
  @Nullable File lineage;

  /** Stops at the first bad file. */
  @Parameter(property = "delta-records.strict")
  boolean strict;
}
