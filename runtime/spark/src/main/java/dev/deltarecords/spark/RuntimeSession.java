package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.sql.internal.unity.SessionException;
import dev.deltarecords.sql.internal.unity.UnitySession;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;

/**
 * Runs SQL on Databricks Runtime. It keeps to Spark's public API, since the runtime has its own
 * Delta and its own internals.
 */
record RuntimeSession(SparkSession spark) implements UnitySession {
  /** Serverless compute forbids reading the setting, and a remote session lacks the variable. */
  static boolean isDatabricks(SparkSession spark, Map<String, String> environment) {
    return environment.containsKey("DATABRICKS_RUNTIME_VERSION")
        || unlessServerless(
                () ->
                    !spark
                        .conf()
                        .get("spark.databricks.clusterUsageTags.sparkVersion", "")
                        .isEmpty())
            .orElse(true);
  }

  @Override
  public boolean isSpark3() {
    return Versions.isSpark3(spark);
  }

  @Override
  public boolean hasDefaultFor(String property) {
    return unlessServerless(() -> SessionSettings.hasDefaultFor(spark, property)).orElse(false);
  }

  /**
   * Only serverless compute refuses to show a setting, even one that is asked for with a default.
   */
  private static Optional<Boolean> unlessServerless(BooleanSupplier setting) {
    try {
      return Optional.of(setting.getAsBoolean());
    } catch (Exception e) {
      if (String.valueOf(e.getMessage()).contains("CONFIG_NOT_AVAILABLE")) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** A dedicated cluster passes the user's identity only to Spark's own thread pools. */
  @Override
  public boolean allowsThreads() {
    return false;
  }

  @Override
  public List<Map<String, Object>> query(String sql) {
    try {
      return spark.sql(sql).collectAsList().stream().map(RuntimeSession::cells).toList();
    } catch (Exception e) {
      throw failure(e);
    }
  }

  @Override
  public void execute(String sql) {
    try {
      spark.sql(sql);
    } catch (Exception e) {
      throw failure(e);
    }
  }

  private static Map<String, Object> cells(Row row) {
    Map<String, Object> cells = new HashMap<>();
    StructField[] fields = row.schema().fields();
    for (int i = 0; i < fields.length; i++) {
      if (!row.isNullAt(i)) {
        cells.put(
            fields[i].name().toLowerCase(Locale.ROOT),
            fields[i].dataType() instanceof MapType ? row.getJavaMap(i) : row.get(i));
      }
    }
    return cells;
  }

  /** Scala throws checked exceptions unannounced, so any exception may arrive. */
  private static SessionException failure(Exception error) {
    if (error instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    return SessionException.failed(
        requireNonNullElse(error.getMessage(), error.toString()),
        error instanceof SparkThrowable classified ? classified.getSqlState() : null,
        error);
  }
}
