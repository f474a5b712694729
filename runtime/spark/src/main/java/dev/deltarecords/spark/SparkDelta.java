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
   * @throws IllegalArgumentException if an open-source session is older than Spark 3.5 with Delta
   *     3.3, is not set up for Delta, or is a Spark Connect session
   */
  public static Engine engine(SparkSession spark) {
    if (RuntimeSession.isDatabricks(spark, System.getenv())) {
      return new RuntimeSession(spark).engine();
    }
    Versions.require(spark);
    OpenSourceReader reader = new OpenSourceReader(spark);
    return Engine.of(reader, new OpenSourceExecutor(spark, reader));
  }
}
