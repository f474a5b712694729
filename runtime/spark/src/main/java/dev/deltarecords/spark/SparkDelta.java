package dev.deltarecords.spark;

import dev.deltarecords.engine.Engine;
import org.apache.spark.sql.SparkSession;

/** Delta tables through a Spark session. */
public final class SparkDelta {
  private SparkDelta() {}

  /**
   * Returns an engine that runs DDL in a session, which closing the engine leaves running.
   *
   * <p>On Databricks Runtime, tags and keys are Unity Catalog's. On open-source Spark they are kept
   * in table properties, as the local backend keeps them; there the default catalog is called
   * {@code spark_catalog}, so map to it with {@link Engine#withCatalog}.
   *
   * @throws IllegalArgumentException if an open-source session is not set up for Delta
   */
  public static Engine engine(SparkSession spark) {
    if (RuntimeSession.isDatabricks(spark, System.getenv())) {
      return new RuntimeSession(spark).engine();
    }
    if (!spark.conf().get("spark.sql.extensions", "").contains("DeltaSparkSessionExtension")) {
      throw new IllegalArgumentException(
          "This Spark session is not set up for Delta. Build it with spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension and spark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog.");
    }
    OpenSourceReader reader = new OpenSourceReader(spark);
    return Engine.of(reader, new OpenSourceExecutor(spark, reader));
  }
}
