package dev.deltarecords.lineage;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.lineage.result.Lineage;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.execution.CommandExecutionMode;
import org.apache.spark.sql.execution.QueryExecution;

/** One real Spark session with Delta, shared by all tests. Statements are analysed, never run. */
final class Spark {
  static final String SHOP = "spark_catalog.shop.";
  static final Path WAREHOUSE =
      Path.of("target", "warehouse-" + UUID.randomUUID()).toAbsolutePath();

  private static SparkSession session;

  private Spark() {}

  static synchronized SparkSession session() {
    assumeTrue(
        Runtime.version().feature() < 23,
        "Spark 4.1's Hadoop calls Subject.getSubject, which fails from JDK 23 on");
    if (session == null) {
      session = start();
    }
    return session;
  }

  static LogicalPlan parsed(String sql) {
    try {
      return session().sessionState().sqlParser().parsePlan(sql);
    } catch (ParseException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static QueryExecution execution(SparkSession in, String sql) {
    return in.sessionState().executePlan(parsed(sql), CommandExecutionMode.SKIP());
  }

  static String dump(String sql) {
    return execution(session(), sql).analyzed().toJSON();
  }

  static Lineage lineage(String sql) {
    return Lineages.analyze(dump(sql));
  }

  static Lineage lineage(Dataset<?> frame) {
    return Lineages.analyze(frame.queryExecution().analyzed().toJSON());
  }

  private static SparkSession start() {
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.warehouse.dir", WAREHOUSE.toString())
            .config("spark.sql.shuffle.partitions", "1")
            .config("spark.databricks.delta.snapshotPartitions", "1")
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config(
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .getOrCreate();
    Stream.of(
            "CREATE DATABASE shop",
            "USE shop",
            "CREATE TABLE emp (id BIGINT, name STRING, dept_id INT, mgr_id BIGINT, salary DECIMAL(12,2), bonus DOUBLE, hired DATE) USING parquet",
            "CREATE TABLE dept (dept_id INT, dname STRING, budget DOUBLE, region STRING) USING parquet PARTITIONED BY (region)",
            "CREATE TABLE ev (eid INT, tags ARRAY<STRING>, nums ARRAY<INT>, attrs MAP<STRING,STRING>, addr STRUCT<city:STRING,zip:INT>,"
                + " items ARRAY<STRUCT<sku:STRING,price:DOUBLE>>, payload STRING, ts TIMESTAMP, code CHAR(3), place STRUCT<iso:CHAR(2)>) USING parquet",
            "CREATE TABLE tgt (k BIGINT, label STRING, total DOUBLE) USING delta",
            "CREATE VIEW pay (who, extra) AS SELECT name, bonus FROM emp WHERE hired IS NOT NULL")
        .forEach(spark::sql);
    return spark;
  }
}
