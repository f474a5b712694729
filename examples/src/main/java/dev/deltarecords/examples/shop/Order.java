package dev.deltarecords.examples.shop;

import dev.deltarecords.annotations.Check;
import dev.deltarecords.annotations.Column;
import dev.deltarecords.annotations.DeltaTable;
import dev.deltarecords.annotations.Embedded;
import dev.deltarecords.annotations.ForeignKey;
import dev.deltarecords.annotations.PrimaryKey;
import dev.deltarecords.annotations.Property;
import dev.deltarecords.annotations.Tag;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order, clustered by a generated column and a struct field. */
@DeltaTable(
    name = "orders",
    comment = "One row per order.",
    clusteredBy = {"placedOn", "shipTo.country"},
    properties = @Property(key = Property.ENABLE_CHANGE_DATA_FEED, value = "true"),
    tags = @Tag(key = "tier", value = "gold"),
    // Without this, a sync refuses a table that still has the column.
    dropped = "fax_number")
@Check(name = "known_status", expression = "status IN ('NEW', 'PAID', 'SHIPPED')")
public record Order(
    @PrimaryKey long id,
    @ForeignKey(value = Customer.class, rely = true) long customerId,
    @Column(defaultValue = "'NEW'") Status status,
    Instant placedAt,
    @Column(generatedAs = "CAST(placed_at AS DATE)") @Nullable LocalDate placedOn,
    Address shipTo,
    @Column(precision = 12, scale = 2) BigDecimal total,
    List<Discount> discounts,
    @Embedded Audit audit) {

  /** How far an order has come. An enum is stored as a string. */
  public enum Status {
    NEW,
    PAID,
    SHIPPED
  }

  /** A struct inside an array. */
  public record Discount(String code, @Column(precision = 12, scale = 2) BigDecimal amount) {}
}
