package dev.deltarecords.mavenplugin.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;

/** A goal on the project's own records. Those of its dependencies are left out. */
public abstract class RecordsMojo extends CommandMojo {
  /** Only the tables of these packages and those below them. */
  @Parameter(property = "delta-records.packages")
  List<String> packages = new ArrayList<>();

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
  String classes = "";

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  List<String> classPath = new ArrayList<>();

  @Parameter(defaultValue = "${project.packaging}", readonly = true)
  private String packaging = "";

  @Override
  final boolean isSkipped() {
    return super.isSkipped() || packaging.equals("pom");
  }
}
