package dev.deltarecords.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Reads purchases with parquet-java alone, by code that knows the record and checks nothing. */
final class ParquetReads extends RecordMaterializer<Purchase> {
  private long id;
  private long customerId;
  private String status = "";
  private long placedAt;
  private long placedOn;
  private String email = "";
  private final String[] address = new String[4];
  private long total;
  private @Nullable String note;
  private List<Purchase.Discount> discounts = new ArrayList<>();
  private String code = "";
  private long amount;

  private final GroupConverter root =
      group(
          number(value -> id = value),
          number(value -> customerId = value),
          text(value -> status = value),
          number(value -> placedAt = value),
          number(value -> placedOn = value),
          text(value -> email = value),
          group(
              text(value -> address[0] = value),
              text(value -> address[1] = value),
              text(value -> address[2] = value),
              text(value -> address[3] = value)),
          number(value -> total = value),
          text(value -> note = value),
          group(
              group(
                  ending(
                      () ->
                          discounts.add(new Purchase.Discount(code, BigDecimal.valueOf(amount, 2))),
                      text(value -> code = value),
                      number(value -> amount = value)))));

  private ParquetReads() {}

  static MessageType schema(Path file) throws IOException {
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
      return reader.getFileMetaData().getSchema();
    }
  }

  static void read(Path file, Consumer<Purchase> action) throws IOException {
    try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
      MessageColumnIO columns =
          new ColumnIOFactory().getColumnIO(reader.getFileMetaData().getSchema());
      for (PageReadStore pages = reader.readNextRowGroup();
          pages != null;
          pages = reader.readNextRowGroup()) {
        RecordReader<Purchase> rows = columns.getRecordReader(pages, new ParquetReads());
        for (long row = 0; row < pages.getRowCount(); row++) {
          action.accept(rows.read());
        }
      }
    }
  }

  @Override
  public Purchase getCurrentRecord() {
    Purchase purchase =
        new Purchase(
            id,
            customerId,
            Purchase.Status.valueOf(status),
            Instant.ofEpochSecond(placedAt / 1_000_000, placedAt % 1_000_000 * 1000),
            LocalDate.ofEpochDay(placedOn),
            email,
            new Purchase.Address(address[0], address[1], address[2], address[3]),
            BigDecimal.valueOf(total, 2),
            note,
            discounts);
    note = null;
    discounts = new ArrayList<>();
    return purchase;
  }

  @Override
  public GroupConverter getRootConverter() {
    return root;
  }

  private static GroupConverter group(Converter... fields) {
    return ending(() -> {}, fields);
  }

  private static GroupConverter ending(Runnable end, Converter... fields) {
    return new GroupConverter() {
      @Override
      public Converter getConverter(int index) {
        return fields[index];
      }

      @Override
      public void start() {}

      @Override
      public void end() {
        end.run();
      }
    };
  }

  private static Converter number(LongConsumer field) {
    return new PrimitiveConverter() {
      @Override
      public void addInt(int value) {
        field.accept(value);
      }

      @Override
      public void addLong(long value) {
        field.accept(value);
      }
    };
  }

  private static Converter text(Consumer<String> field) {
    return new PrimitiveConverter() {
      private String[] words = {};

      @Override
      public void addBinary(Binary value) {
        field.accept(value.toStringUsingUTF8());
      }

      @Override
      public boolean hasDictionarySupport() {
        return true;
      }

      @Override
      public void setDictionary(Dictionary dictionary) {
        words = new String[dictionary.getMaxId() + 1];
        for (int id = 0; id < words.length; id++) {
          words[id] = dictionary.decodeToBinary(id).toStringUsingUTF8();
        }
      }

      @Override
      public void addValueFromDictionary(int id) {
        field.accept(words[id]);
      }
    };
  }
}
