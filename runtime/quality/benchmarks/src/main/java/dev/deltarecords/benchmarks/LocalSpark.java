package dev.deltarecords.benchmarks;

import java.nio.file.Path;
import java.util.regex.Matcher;
import org.apache.spark.sql.SparkSession;

/** Spark with Delta for the baselines, set up as well as it can be for small tables. */
final class LocalSpark {
  private LocalSpark() {}

  static SparkSession start(Path warehouse) {
    return SparkSession.builder()
        .master("local[1]")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.sql.shuffle.partitions", "1")
        .config("spark.databricks.delta.snapshotPartitions", "1")
        .config("spark.sql.warehouse.dir", warehouse.toString())
        .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
        .config(
            "spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog")
        .getOrCreate();
  }

  /** Points a statement of the local backend at a folder, as Spark knows no catalog {@code dev}. */
  static String byPath(String sql, Path warehouse) {
    return sql.replaceFirst(
        "`dev`\\.`(\\w+)`\\.`(\\w+)`",
        "delta.`" + Matcher.quoteReplacement(warehouse.toString()) + "/$1/$2`");
  }
}
