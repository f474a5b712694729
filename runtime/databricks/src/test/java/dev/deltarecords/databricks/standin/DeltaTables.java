package dev.deltarecords.databricks.standin;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.delta.Snapshot;
import org.apache.spark.sql.delta.catalog.DeltaTableV2;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** The real Spark session behind all stand-ins, which addresses each table by its folder. */
final class DeltaTables {
  private static SparkSession session;

  private DeltaTables() {}

  /**
   * What the Delta log says of a table.
   *
   * @param describedColumns a document with Spark's own JSON for the columns
   * @param shownProperties the properties after Spark's redaction
   */
  record State(
      StructType schema,
      String describedColumns,
      String comment,
      List<String> partitioning,
      Map<String, String> properties,
      Map<String, String> shownProperties) {}

  static String reference(String folder) {
    return "delta." + Sql.quote(folder);
  }

  static void run(String sql) {
    spark().sql(sql);
  }

  /**
   * Databricks tests every row, and open-source Spark refuses the statement. Nothing else runs
   * meanwhile.
   */
  static void setNotNull(String folder, String column) {
    long nulls =
        spark()
            .sql("SELECT * FROM " + reference(folder) + " WHERE " + Sql.quote(column) + " IS NULL")
            .count();
    if (nulls > 0) {
      throw new SqlError(
          "DELTA_NEW_NOT_NULL_VIOLATION",
          "23512",
          nulls + " rows violate the new NOT NULL constraint on " + column);
    }
    var commit =
        org.apache.spark.sql.delta.DeltaLog.forTable(spark(), folder)
            .startTransaction(scala.Option.empty(), scala.Option.empty());
    var old = commit.metadata();
    String schema =
        new StructType(
                Stream.of(old.schema().fields())
                    .map(
                        field ->
                            field.copy(
                                field.name(),
                                field.dataType(),
                                field.nullable() && !field.name().equals(column),
                                field.metadata()))
                    .toArray(org.apache.spark.sql.types.StructField[]::new))
            .json();
    commit.updateMetadata(
        old.copy(
            old.id(),
            old.name(),
            old.description(),
            old.format(),
            schema,
            old.partitionColumns(),
            old.configuration(),
            old.createdTime()),
        false);
    commit.commit(
        CollectionConverters.asScala(List.<org.apache.spark.sql.delta.actions.Action>of()).toList(),
        org.apache.spark.sql.delta.DeltaOperations.ManualUpdate$.MODULE$);
  }

  /** Answers a query, with each value as text. */
  static Answer query(String sql) {
    org.apache.spark.sql.Dataset<Row> result = spark().sql(sql);
    return new Answer(
        List.of(result.columns()),
        result.collectAsList().stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> String.valueOf(row.get(i)))
                        .toList())
            .toList());
  }

  /** Answers Spark's own DESCRIBE DETAIL of a path, but only with the format. */
  static Answer formatAt(String describe) {
    return Answer.cell("format", spark().sql(describe).head().getAs("format"));
  }

  static State read(String folder) {
    SparkSession spark = spark();
    DeltaTableV2 table;
    try {
      table =
          (DeltaTableV2)
              ((TableCatalog) spark.sessionState().catalogManager().v2SessionCatalog())
                  .loadTable(Identifier.of(new String[] {"delta"}, folder));
    } catch (NoSuchTableException e) {
      throw new IllegalStateException(e);
    }
    Snapshot snapshot = table.initialSnapshot();
    Map<String, String> properties = new TreeMap<>(table.properties());
    properties.keySet().removeAll(Set.of("path", "provider", "comment"));
    // Otherwise a view shows CHAR and VARCHAR as STRING, which a table does not.
    SparkSession describing = spark.newSession();
    describing.conf().set("spark.sql.preserveCharVarcharTypeInfo", "true");
    describing.conf().set("spark.sql.legacy.charVarcharAsString", "true");
    describing
        .createDataFrame(
            List.<Row>of(),
            org.apache.spark.sql.catalyst.util.CharVarcharUtils.getRawSchema(snapshot.schema()))
        .createOrReplaceTempView("described");
    String columns =
        describing
            .sql("DESCRIBE TABLE EXTENDED described AS JSON")
            .collectAsList()
            .get(0)
            .getString(0);
    return new State(
        snapshot.schema(),
        columns,
        requireNonNullElse(snapshot.metadata().description(), ""),
        Sql.list(snapshot.metadata().partitionColumns()),
        properties,
        CollectionConverters.asJava(
            spark
                .sessionState()
                .conf()
                .redactOptions(
                    scala.collection.immutable.Map.from(
                        CollectionConverters.asScala(properties)))));
  }

  private static synchronized SparkSession spark() {
    if (session == null) {
      session =
          SparkSession.builder()
              .master("local[1]")
              .config("spark.driver.bindAddress", "127.0.0.1")
              .config("spark.driver.host", "127.0.0.1")
              .config("spark.ui.enabled", "false")
              .config("spark.sql.shuffle.partitions", "1")
              .config("spark.sql.codegen.wholeStage", "false")
              // Compiling a query takes longer than running it on a few rows.
              .config("spark.sql.codegen.factoryMode", "NO_CODEGEN")
              .config("spark.sql.session.timeZone", "UTC")
              .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
              .config(
                  "spark.sql.catalog.spark_catalog",
                  "org.apache.spark.sql.delta.catalog.DeltaCatalog")
              .config("spark.hadoop.fs.file.impl", PlainFiles.class.getName())
              .config("spark.hadoop.fs.file.impl.disable.cache", "true")
              .config("spark.delta.logStore.file.impl", "io.delta.storage.LocalLogStore")
              .config("spark.databricks.delta.snapshotPartitions", "1")
              // As on Databricks, which knows more keys and gives new tables deletion vectors.
              .config("spark.databricks.delta.allowArbitraryProperties.enabled", "true")
              .config("spark.databricks.delta.properties.defaults.enableDeletionVectors", "true")
              .getOrCreate();
    }
    SparkSession.setActiveSession(session);
    return session;
  }
}
