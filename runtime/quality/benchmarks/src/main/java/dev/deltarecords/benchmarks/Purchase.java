package dev.deltarecords.benchmarks;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.local.LocalDelta;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The row of the jobs on rows: ten columns, which are fourteen in Parquet. */
public record Purchase(
    long id,
    long customerId,
    Status status,
    Instant placedAt,
    LocalDate placedOn,
    String email,
    Address shipTo,
    BigDecimal total,
    @Nullable String note,
    List<Discount> discounts) {
  /** An enum. */
  public enum Status {
    NEW,
    PAID,
    SHIPPED
  }

  /** A struct. */
  public record Address(String street, String city, String postcode, String country) {}

  /** A struct in an array. */
  public record Discount(String code, BigDecimal amount) {}

  private static final List<String> COUNTRIES = List.of("GB", "DE", "FR", "US", "JP");
  private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

  static DesiredTable.Builder table(String name) {
    StructType columns =
        (StructType)
            DataType.parse(
                """
        STRUCT<id: BIGINT NOT NULL, customerId: BIGINT NOT NULL, status: STRING, placedAt: TIMESTAMP, placedOn: DATE,
        email: STRING, shipTo: STRUCT<street: STRING, city: STRING, postcode: STRING, country: STRING>,
        total: DECIMAL(12,2), note: STRING, discounts: ARRAY<STRUCT<code: STRING, amount: DECIMAL(12,2)>>>""");
    return DesiredTable.builder(TableName.of("dev", "bench", name))
        .columns(columns.fields().stream().map(Column::of).toList());
  }

  static Rows<Purchase> create(Path warehouse, DesiredTable.Builder table) {
    Engine engine = LocalDelta.engine(warehouse);
    engine.sync(Tables.of(table.build()));
    return engine.rows(RowType.of(Purchase.class, table.build()));
  }

  /** Returns the same purchase for the same id. Its day is one of 30, in no order. */
  static Purchase numbered(long id) {
    SplittableRandom random = new SplittableRandom(id);
    int customer = random.nextInt(200_000);
    Instant at = START.plusMillis(random.nextLong(30 * 86_400_000L));
    return new Purchase(
        id,
        customer,
        Status.values()[random.nextInt(3)],
        at,
        LocalDate.ofInstant(at, ZoneOffset.UTC),
        "customer" + customer + "@example.com",
        new Address(
            customer % 997 + " Street " + customer % 211,
            "City " + customer % 500,
            "P" + customer % 20_000,
            COUNTRIES.get(customer % COUNTRIES.size())),
        BigDecimal.valueOf(random.nextInt(100_000), 2),
        random.nextInt(10) == 0 ? "Leave it at number " + random.nextInt(100) : null,
        Stream.generate(
                () ->
                    new Discount(
                        "CODE" + random.nextInt(50), BigDecimal.valueOf(random.nextInt(2_000), 2)))
            .limit(random.nextInt(3))
            .toList());
  }
}
