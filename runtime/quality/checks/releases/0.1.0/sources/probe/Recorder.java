package probe;

import dev.deltarecords.domain.table.*;
import dev.deltarecords.domain.type.*;
import dev.deltarecords.engine.*;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.*;
import java.nio.file.*;
import java.util.*;
import org.apache.spark.sql.SparkSession;
import shop.*;

/** Writes the stored files with the release's own code, and then what the probe sees of them. */
public final class Recorder {
  private Recorder() {}

  /** Takes the output folder and the release's built checkout. Runs in a scratch folder. */
  public static void main(String[] arguments) throws Exception {
    Path out = Path.of(arguments[0]);
    try (Engine local = LocalDelta.engine(out.resolve("warehouse"))) {
      local.sync(Probe.stored());
      Files.writeString(out.resolve("plan-local.json"), SavedPlan.of(next.Schema.plan(Probe.mapped(local))).toJson());
    }
    Files.writeString(out.resolve("plan-memory.json"), SavedPlan.of(next.Schema.plan(Probe.mapped(Probe.catalog().engine()))).toJson());
    Files.writeString(out.resolve("snapshot.json"), everyField().toJson());
    Files.writeString(out.resolve("snapshot-unknown-keys.json"), unknownKeys().toJson());
    recordJobs(out.resolve("jobs"));

    Path facts = Files.createDirectory(out.resolve("facts"));
    for (String topic : Probe.TOPICS) {
      Files.write(facts.resolve(topic + ".txt"),
          Probe.observe(topic, out, Path.of(arguments[1]), Path.of("").toAbsolutePath()).entrySet().stream()
              .map(fact -> (fact.getKey() + " = " + fact.getValue()).stripTrailing())
              .toList());
    }
  }

  private static Snapshot everyField() {
    InMemoryCatalog catalog = Probe.catalog();
    catalog.engine().sync(Schema.tables().only(Shop_EveryTypeTable.NAME));
    catalog.put(
        ObservedTable.builder(TableName.parse("dev.shop.events"))
            .kind(TableKind.STREAMING_TABLE)
            .column(Column.of("id", ScalarType.BIGINT).notNull())
            .column(Column.of("body", ScalarType.VARIANT))
            .primaryKey(PrimaryKey.of("id"))
            .feature("variantType-preview")
            .inboundKey(new InboundKey(TableName.parse("dev.far.lines"), "lines_event_fk"))
            .build());
    return Snapshot.of(
        new CatalogContents("databricks", Probe.SHOP, catalog.engine().inspect(Probe.SHOP).tables(),
            Map.of(TableName.parse("dev.shop.old"), new ReadFailure("java.sql.SQLException", "Not Delta."))));
  }

  static DesiredTable.Builder keyless() {
    return DesiredTable.builder(TableName.parse("dev.shop.keyed"))
        .column(Column.of("id", ScalarType.INT).notNull());
  }

  static DesiredTable.Builder keyed() {
    return keyless().primaryKey(PrimaryKey.of("id"));
  }

  private static Snapshot unknownKeys() throws Exception {
    Path log = Files.createDirectories(Path.of("partial/dev/far/broken/_delta_log"));
    Files.writeString(log.resolve("00000000000000000000.json"), "not JSON");
    try (Engine local = LocalDelta.engine(Path.of("partial"))) {
      local.sync(Tables.of(keyed().build()));
      return Snapshot.of(local.inspect(Probe.SHOP));
    }
  }

  private static void recordJobs(Path folder) throws Exception {
    Path root = Path.of("jobs-warehouse").toAbsolutePath();
    try (Engine local = LocalDelta.engine(root)) {
      local.sync(Probe.stored());
    }
    Files.createDirectories(root.resolve("dev/marts"));
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", "false")
            .config("spark.log.level", "ERROR")
            .config("spark.sql.shuffle.partitions", "1")
            .config("spark.databricks.delta.snapshotPartitions", "1")
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config("spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.sql.catalog.dev", "dev.deltarecords.spark.LocalWarehouseCatalog")
            .config("spark.sql.catalog.dev.root", root.toString())
            .config("spark.sql.queryExecutionListeners", "dev.deltarecords.spark.LineageListener")
            .config("spark.deltarecords.lineage.dir", folder.toString())
            .getOrCreate();
    spark.sql("""
        CREATE TABLE dev.marts.spend USING delta AS
        SELECT lower(c.email) AS who, sum(o.total) AS total
        FROM dev.shop.orders o JOIN dev.shop.customers c ON c.id = o.customer_id
        WHERE o.status = 'PAID' GROUP BY c.email""");
    spark.sql("SELECT who FROM dev.marts.spend ORDER BY total").collectAsList();
    spark.sql("""
        MERGE INTO dev.shop.stock s USING dev.shop.orders o ON s.sku = o.sku
        WHEN MATCHED THEN UPDATE SET quantity = s.quantity - 1""");
    spark.sparkContext().listenerBus().waitUntilEmpty();
    spark.stop();
  }
}
