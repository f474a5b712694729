package dev.deltarecords.benchmarks;

import dev.deltarecords.benchmarks.SideBySide.Timing;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.spark.SparkRows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.parquet.schema.MessageType;
import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/** Appends and reads a million records, beside parquet-java alone and beside Spark. */
final class RowsJob {
  private static final int ROWS = 1_000_000;

  /** Static, so that Spark's tasks find them without being sent them. */
  private static final List<Purchase> PURCHASES =
      LongStream.range(0, ROWS).mapToObj(Purchase::numbered).toList();

  private static List<PurchaseBean> beans = List.of();

  private final Path warehouse = Measure.folder();
  private final Rows<Purchase> stored = Purchase.create(warehouse, Purchase.table("stored"));
  private final Rows<Purchase> growing = Purchase.create(warehouse, Purchase.table("growing"));

  private RowsJob() throws IOException {
    stored.append(PURCHASES);
  }

  /** Keeps each row alive, and notices one that is missing or wrong. */
  private static final class Tally implements Consumer<Purchase> {
    private final Purchase[] recent = new Purchase[16];
    private int count;

    @Override
    public void accept(Purchase purchase) {
      recent[count++ % recent.length] = purchase;
    }

    void check() {
      Measure.require(
          count == ROWS
              && Stream.of(recent).allMatch(row -> row.equals(PURCHASES.get((int) row.id()))),
          "The rows did not come back.");
    }

    static void of(Iterator<Purchase> rows) {
      Tally tally = new Tally();
      rows.forEachRemaining(tally);
      tally.check();
    }
  }

  private Path folder(Rows<Purchase> rows) {
    return warehouse.resolve("dev/bench").resolve(rows.name().table());
  }

  private void read() {
    Tally tally = new Tally();
    try (Stream<Purchase> rows = stored.stream()) {
      rows.forEach(tally);
    }
    tally.check();
  }

  static List<Result> besideParquet() throws Exception {
    RowsJob job = new RowsJob();
    Path file;
    try (Stream<Path> files = Files.list(job.folder(job.stored))) {
      file = files.filter(each -> each.toString().endsWith(".parquet")).findFirst().orElseThrow();
    }
    MessageType schema = ParquetReads.schema(file);
    List<Timing> appends =
        SideBySide.time(
            round -> job.growing.append(PURCHASES),
            round ->
                ParquetWrites.write(job.warehouse.resolve(round + ".parquet"), schema, PURCHASES));
    List<Timing> reads =
        SideBySide.time(
            round -> job.read(),
            round -> {
              Tally tally = new Tally();
              ParquetReads.read(file, tally);
              tally.check();
            });
    return List.of(
        appends
            .get(0)
            .atMost("Append a million rows, against parquet-java alone", appends.get(1), 1.5),
        reads.get(0).atMost("Read them, against parquet-java alone", reads.get(1), 1.5));
  }

  static List<Result> besideSpark() throws Exception {
    RowsJob job = new RowsJob();
    SparkSession spark = LocalSpark.start(job.warehouse);
    Encoder<Purchase> encoder = SparkRows.encoder(job.stored.rowType());
    List<Timing> appends =
        SideBySide.time(
            round -> job.growing.append(PURCHASES),
            round -> job.append(spark.createDataset(PURCHASES, encoder)),
            round -> job.append(purchases(spark, encoder)));
    List<Timing> reads =
        SideBySide.time(
            round -> job.read(),
            round -> Tally.of(job.scan(spark, encoder).toLocalIterator()),
            round ->
                job.scan(spark, encoder)
                    .foreachPartition((ForeachPartitionFunction<Purchase>) Tally::of));
    return List.of(
        appends.get(0).faster("Append a million rows, against Spark", appends.get(1), 3),
        appends.get(0).faster("The same, when Spark's task already has them", appends.get(2), 3),
        reads.get(0).faster("Read them, against Spark", reads.get(1), 1.5),
        reads.get(0).faster("The same, when they stay in Spark's task", reads.get(2), 1.5));
  }

  static List<Result> encoder() throws Exception {
    RowsJob job = new RowsJob();
    beans = PURCHASES.stream().map(PurchaseBean::of).toList();
    SparkSession spark = LocalSpark.start(job.warehouse);
    Encoder<Purchase> ours = SparkRows.encoder(job.stored.rowType());
    Encoder<PurchaseBean> bean = Encoders.bean(PurchaseBean.class);
    Supplier<Dataset<?>> records = () -> purchases(spark, ours);
    Supplier<Dataset<?>> equalBeans =
        () ->
            spark
                .range(ROWS)
                .map((MapFunction<Long, PurchaseBean>) id -> beans.get(id.intValue()), bean);
    List<Timing> writes =
        SideBySide.time(
            round -> job.append(records.get()),
            round -> job.append(equalBeans.get().to(SparkRows.schema(job.stored.rowType()))));
    List<Timing> encodes =
        SideBySide.time(round -> discard(records.get()), round -> discard(equalBeans.get()));
    List<Timing> reads =
        SideBySide.time(
            round -> count(job.scan(spark, ours)), round -> count(job.scan(spark, bean)));
    return List.of(
        writes
            .get(0)
            .atMost("Spark appends a million records, against `Encoders.bean`", writes.get(1), 1.3),
        encodes.get(0).atMost("The same, when it only encodes them", encodes.get(1), 1.3),
        reads.get(0).atMost("Spark reads them, against `Encoders.bean`", reads.get(1), 1.3));
  }

  private void append(Dataset<?> rows) {
    rows.write().format("delta").mode("append").save(folder(growing).toString());
  }

  private static Dataset<Purchase> purchases(SparkSession spark, Encoder<Purchase> encoder) {
    return spark
        .range(ROWS)
        .map((MapFunction<Long, Purchase>) id -> PURCHASES.get(id.intValue()), encoder);
  }

  private <T> Dataset<T> scan(SparkSession spark, Encoder<T> encoder) {
    return spark.read().format("delta").load(folder(stored).toString()).as(encoder);
  }

  private static void discard(Dataset<?> rows) {
    rows.write().format("noop").mode("append").save();
  }

  private static <T> void count(Dataset<T> rows) {
    rows.foreachPartition(
        (ForeachPartitionFunction<T>)
            each -> {
              int count = 0;
              while (each.hasNext() && each.next() != null) {
                count++;
              }
              Measure.require(count == ROWS, "The rows did not come back.");
            });
  }
}
