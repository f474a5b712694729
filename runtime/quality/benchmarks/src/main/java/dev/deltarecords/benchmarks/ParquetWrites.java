package dev.deltarecords.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes purchases with parquet-java alone, by code that knows the record and checks nothing. */
final class ParquetWrites extends WriteSupport<Purchase> {
  private final MessageType schema;
  private @Nullable RecordConsumer consumer;

  private ParquetWrites(MessageType schema) {
    this.schema = schema;
  }

  /** Uses the local backend's compression and size of row groups. */
  static void write(Path file, MessageType schema, List<Purchase> purchases) throws IOException {
    try (ParquetWriter<Purchase> writer =
        new Builder(file, schema)
            .withCompressionCodec(CompressionCodecName.SNAPPY)
            .withRowGroupSize(32L << 20)
            .build()) {
      for (Purchase purchase : purchases) {
        writer.write(purchase);
      }
    }
  }

  @Override
  @SuppressWarnings("deprecation") // It is abstract all the same.
  public WriteContext init(Configuration configuration) {
    return new WriteContext(schema, Map.of());
  }

  @Override
  public void prepareForWrite(RecordConsumer consumer) {
    this.consumer = consumer;
  }

  @Override
  public void write(Purchase purchase) {
    RecordConsumer out = requireNonNull(consumer);
    out.startMessage();
    number(out, "id", 0, purchase.id());
    number(out, "customerId", 1, purchase.customerId());
    text(out, "status", 2, purchase.status().name());
    number(out, "placedAt", 3, micros(purchase.placedAt()));
    out.startField("placedOn", 4);
    out.addInteger((int) purchase.placedOn().toEpochDay());
    out.endField("placedOn", 4);
    text(out, "email", 5, purchase.email());
    out.startField("shipTo", 6);
    out.startGroup();
    text(out, "street", 0, purchase.shipTo().street());
    text(out, "city", 1, purchase.shipTo().city());
    text(out, "postcode", 2, purchase.shipTo().postcode());
    text(out, "country", 3, purchase.shipTo().country());
    out.endGroup();
    out.endField("shipTo", 6);
    number(out, "total", 7, cents(purchase.total()));
    text(out, "note", 8, purchase.note());
    out.startField("discounts", 9);
    out.startGroup();
    if (!purchase.discounts().isEmpty()) {
      out.startField("list", 0);
      for (Purchase.Discount discount : purchase.discounts()) {
        out.startGroup();
        out.startField("element", 0);
        out.startGroup();
        text(out, "code", 0, discount.code());
        number(out, "amount", 1, cents(discount.amount()));
        out.endGroup();
        out.endField("element", 0);
        out.endGroup();
      }
      out.endField("list", 0);
    }
    out.endGroup();
    out.endField("discounts", 9);
    out.endMessage();
  }

  private static long micros(Instant time) {
    return time.getEpochSecond() * 1_000_000 + time.getNano() / 1000;
  }

  private static long cents(BigDecimal amount) {
    return amount.movePointRight(2).longValue();
  }

  private static void number(RecordConsumer out, String name, int index, long value) {
    out.startField(name, index);
    out.addLong(value);
    out.endField(name, index);
  }

  private static void text(RecordConsumer out, String name, int index, @Nullable String value) {
    if (value != null) {
      out.startField(name, index);
      out.addBinary(Binary.fromConstantByteArray(value.getBytes(UTF_8)));
      out.endField(name, index);
    }
  }

  private static final class Builder extends ParquetWriter.Builder<Purchase, Builder> {
    private final MessageType schema;

    Builder(Path file, MessageType schema) {
      super(new LocalOutputFile(file));
      this.schema = schema;
    }

    @Override
    protected Builder self() {
      return this;
    }

    @Override
    @SuppressWarnings("deprecation") // It is abstract all the same.
    protected WriteSupport<Purchase> getWriteSupport(Configuration configuration) {
      return new ParquetWrites(schema);
    }
  }
}
