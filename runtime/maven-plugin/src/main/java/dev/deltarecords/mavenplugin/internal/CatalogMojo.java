package dev.deltarecords.mavenplugin.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;

/** A goal that reads live tables without records. */
public abstract class CatalogMojo extends CommandMojo {
  /**
   * local:DIR, s3://BUCKET/PREFIX, snapshot:FILE, databricks, databricks:PROFILE or a
   * jdbc:databricks: URL.
   */
  @Parameter(property = "delta-records.target", required = true)
  String target = "";

  /** The schemas to read, each as CATALOG.SCHEMA. Import also takes CATALOG.SCHEMA.TABLE. */
  @Parameter(property = "delta-records.from", required = true)
  List<String> from = new ArrayList<>();

  @Override
  final List<String> confidential() {
    return List.of(target);
  }
}
