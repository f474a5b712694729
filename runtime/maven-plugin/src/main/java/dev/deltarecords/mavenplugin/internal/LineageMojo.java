package dev.deltarecords.mavenplugin.internal;

import dev.deltarecords.cli.internal.command.Choices;
import dev.deltarecords.cli.internal.command.Command;
import dev.deltarecords.cli.internal.command.LineageCommand;
import dev.deltarecords.lineage.LineageFormat;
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
  private List<File> files = new ArrayList<>();

  /** A folder of more plans. */
  @Parameter(property = "delta-records.dir")
  private @Nullable File dir;

  /** json, text, svg, dot, html or openlineage. The default is json. */
  @Parameter(property = "delta-records.lineageFormat")
  private String lineageFormat = "json";

  /** Writes a file for each plan in this folder instead of printing. */
  @Parameter(property = "delta-records.lineage")
  private @Nullable File lineage;

  /** Stops at the first bad file. */
  @Parameter(property = "delta-records.strict")
  private boolean strict;

  @Override
  Command command() {
    return new LineageCommand(
        files.stream().map(File::toPath).toList(),
        path(dir),
        Choices.format(LineageFormat.class, lineageFormat),
        path(lineage),
        strict);
  }
}
