package dev.deltarecords.spark;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;

/** Tells which open-source sessions the backend can use. It must load without Delta. */
final class Versions {
  private static final String SUPPORTED =
      " The Spark backend needs Spark 3.5 with Delta 3.3, or Spark 4 with Delta 4.";

  private Versions() {}

  static boolean isSpark3(SparkSession spark) {
    return spark.version().startsWith("3.");
  }

  /** Throws {@link IllegalArgumentException} unless the backend can use a session. */
  static void require(SparkSession spark) {
    if (isBefore(spark.version(), 3, 5)) {
      throw new IllegalArgumentException(
          "This session runs Spark " + spark.version() + "." + SUPPORTED);
    }
    try {
      Object unused = spark.sessionState();
    } catch (UnsupportedOperationException | LinkageError e) {
      throw new IllegalArgumentException(
          "This is a Spark Connect session, and on open-source Spark its SQL cannot show all of a Delta table, such as its generated columns. Sync from a classic session, or with the local or S3 backend.",
          e);
    }
    String delta;
    try {
      delta = io.delta.package$.MODULE$.VERSION();
    } catch (LinkageError e) {
      throw new IllegalArgumentException(
          "Delta is not on this session's class path. Add io.delta's delta-spark." + SUPPORTED, e);
    }
    if (isBefore(delta, 3, 3)) {
      throw new IllegalArgumentException("This session has Delta " + delta + "." + SUPPORTED);
    }
    if (!spark.conf().get("spark.sql.extensions", "").contains("DeltaSparkSessionExtension")) {
      throw new IllegalArgumentException(
          "This Spark session is not set up for Delta. Build it with spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension and spark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog.");
    }
  }

  private static boolean isBefore(String version, int major, int minor) {
    int[] parts =
        Stream.of(version.split("\\D+", 3)).limit(2).mapToInt(Integer::parseInt).toArray();
    return Arrays.compare(parts, new int[] {major, minor}) < 0;
  }
}
