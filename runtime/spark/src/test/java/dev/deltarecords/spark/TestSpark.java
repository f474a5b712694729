package dev.deltarecords.spark;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** One local session for all the tests, in which the catalog {@code dev} is a local warehouse. */
public final class TestSpark {
  private static SparkSession session;

  private TestSpark() {}

  public static Path folder() {
    return Path.of("target", "spark tests " + ProcessHandle.current().pid()).toAbsolutePath();
  }

  public static Path warehouse() {
    return folder().resolve("warehouse");
  }

  public static void requireSupportedJava() {
    assumeTrue(Runtime.version().feature() <= 21, "This Spark runs on Java 17 and 21 only");
  }

  public static synchronized SparkSession session() {
    requireSupportedJava();
    if (session == null) {
      session =
          SparkSession.builder()
              .master("local[1]")
              .config("spark.driver.bindAddress", "127.0.0.1")
              .config("spark.driver.host", "127.0.0.1")
              .config("spark.ui.enabled", "false")
              .config("spark.sql.shuffle.partitions", "1")
              // On a few rows, compiling and describing a query take longer than running it.
              .config("spark.sql.codegen.wholeStage", "false")
              .config("spark.sql.codegen.factoryMode", "NO_CODEGEN")
              .config("spark.sql.adaptive.enabled", "false")
              .config("spark.sql.ui.explainMode", "simple")
              .config("spark.databricks.delta.snapshotPartitions", "1")
              .config("spark.sql.session.timeZone", "UTC")
              .config("spark.sql.warehouse.dir", folder().resolve("managed").toString())
              .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
              .config(
                  "spark.sql.catalog.spark_catalog",
                  "org.apache.spark.sql.delta.catalog.DeltaCatalog")
              .config("spark.sql.catalog.dev", "dev.deltarecords.spark.LocalWarehouseCatalog")
              .config("spark.sql.catalog.dev.root", warehouse().toString())
              .config("spark.sql.queryExecutionListeners", "dev.deltarecords.spark.LineageListener")
              .config(
                  "spark.sql.streaming.streamingQueryListeners",
                  "dev.deltarecords.spark.StreamLineageListener")
              .getOrCreate();
    }
    return session;
  }

  public static void sql(String statement) {
    session().sql(statement);
  }

  /** Returns each row as JSON, which leaves out nulls. */
  public static List<String> rows(String query) {
    return session().sql("SELECT to_json(struct(*)) FROM (" + query + ")").collectAsList().stream()
        .map((Row row) -> row.getString(0).replace('"', '\''))
        .sorted()
        .toList();
  }
}
