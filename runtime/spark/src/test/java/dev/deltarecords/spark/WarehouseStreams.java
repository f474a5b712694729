package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.delta.hooks.UpdateCatalog$;
import org.apache.spark.sql.streaming.Trigger;

/** A test that each version of Spark runs. */
public final class WarehouseStreams {
  private static final String UPDATE_CATALOG = "spark.databricks.delta.catalog.update.enabled";

  private WarehouseStreams() {}

  /**
   * Streams rows between two tables of a local warehouse, by their names, while Delta is set to
   * copy what it commits into the session's catalog. That has tables of the same names.
   */
  public static void check() throws Exception {
    SparkSession spark = TestSpark.session();
    TestSpark.sql("CREATE SCHEMA spark_catalog.streams");
    List<String> names = List.of("source", "sink");
    for (String name : names) {
      TestSpark.sql("CREATE TABLE spark_catalog.streams." + name + " (theirs INT) USING parquet");
    }
    Supplier<List<String>> entries =
        () ->
            names.stream()
                .map(name -> spark.sql("DESCRIBE EXTENDED spark_catalog.streams." + name))
                .map(description -> description.collectAsList().toString())
                .toList();
    List<String> before = entries.get();
    spark.conf().set(UPDATE_CATALOG, "true");
    try {
      stream();
      Scala.call(UpdateCatalog$.MODULE$, "awaitCompletion", 60_000L);
    } finally {
      spark.conf().unset(UPDATE_CATALOG);
    }
    assertThat(entries.get()).isEqualTo(before);
    TestSpark.sql("DROP SCHEMA spark_catalog.streams CASCADE");
  }

  private static void stream() throws Exception {
    SparkSession spark = TestSpark.session();
    SparkDelta.engine(spark)
        .sync(
            Tables.of(
                Stream.of("source", "sink")
                    .map(
                        name ->
                            DesiredTable.builder(TableName.of("dev", "streams", name))
                                .column(Column.of("id", ScalarType.INT))
                                .build())
                    .toList()));
    TestSpark.sql("INSERT INTO dev.streams.source VALUES (1), (2)");

    // A setting, since the writer's options have other signatures in Spark 3.
    spark
        .conf()
        .set(
            "spark.sql.streaming.checkpointLocation",
            TestSpark.folder().resolve("checkpoints").toString());
    spark
        .readStream()
        .table("dev.streams.source")
        .writeStream()
        .format("delta")
        .trigger(Trigger.AvailableNow())
        .toTable("dev.streams.sink")
        .awaitTermination();
    spark.catalog().refreshTable("dev.streams.sink");

    assertThat(TestSpark.rows("SELECT * FROM dev.streams.sink"))
        .containsExactly("{'id':1}", "{'id':2}");
  }
}
