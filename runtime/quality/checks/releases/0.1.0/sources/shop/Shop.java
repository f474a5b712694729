package shop;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.annotations.*;
import java.math.BigDecimal;
import java.net.URI;
import java.time.*;
import java.util.*;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

public interface Shop {
  enum Status { NEW, PAID }

  record Address(
      @Column(comment = "It's the \"post\" code.", renamedFrom = "postcode") String zip,
      String country) {}

  record Audit(@Column(nullable = false) Instant at, @Column(renamedFrom = "user") String by) {}

  record Pair<A, B>(@Column(nullable = false) A first, B second) {}

  @DeltaTable(name = "customers", comment = "One row per customer. é 😀")
  record Customer(
      @PrimaryKey(name = "customer_key", rely = true) long id,
      @Tag(key = "pii", value = "email") @Tag(key = "masked") String email,
      @Column(name = "100%.sure") @Tag(key = "a.b", value = "c") Boolean sure,
      Address home) {}

  @DeltaTable(name = "stock", comment = "Stock by depot.", partitionedBy = "depot")
  @PrimaryKey(columns = {"sku", "depot"})
  record Stock(String sku, int depot, int quantity) {}

  @DeltaTable(
      name = "orders",
      comment = "One row per order.",
      clusteredBy = {"placedOn", "shipTo.country"},
      properties = {
        @Property(key = Property.ENABLE_TYPE_WIDENING, value = "true"),
        @Property(key = Property.LOG_RETENTION_DURATION, value = "interval 60 days"),
        @Property(key = "team.contact", value = "sales")
      },
      absentProperties = Property.ENABLE_CHANGE_DATA_FEED,
      tags = @Tag(key = "tier", value = "gold"),
      dropped = {"fax", "ship_to.county"})
  @Check(name = "total_not_negative", expression = "total >= 0")
  @Check(name = "known_status", expression = "status IN ('NEW', 'PAID')")
  @ForeignKey(
      value = Stock.class,
      columns = {"sku", "takenFrom"},
      referencedColumns = {"sku", "depot"},
      name = "picked_from",
      rely = true)
  record Order(
      @PrimaryKey @Identity(always = false, start = 100, step = 2) long id,
      @ForeignKey(Customer.class) long customerId,
      String sku,
      int takenFrom,
      @Column(precision = 12, scale = 2, renamedFrom = "amount", comment = "With tax.")
          BigDecimal total,
      @Column(defaultValue = "'NEW'") Status status,
      LocalDate placedOn,
      @Column(generatedAs = "year(placed_on)") Integer placedIn,
      Address shipTo,
      @Embedded(prefix = "created_") Audit created) {}

  @DeltaTable(comment = "Every Java type.", clusterByAuto = true, location = "s3://lake/types")
  record EveryType(
      @Identity long id,
      boolean flag, byte tiny, short small, int plain, long big, float single, double wide,
      Boolean boxedFlag, Byte boxedTiny, Short boxedSmall, Integer boxedPlain, Long boxedBig,
      Float boxedSingle, Double boxedWide,
      String name, UUID uuid, byte[] bytes,
      LocalDate day, Instant instant, OffsetDateTime offset, LocalDateTime local,
      List<Address> list, Set<String> set, int[] array,
      @Column(precision = 9, scale = 3) Map<String, List<BigDecimal>> map,
      @Column(nullable = false) Pair<String, Long> pair,
      Optional<String> optional, OptionalInt optionalInt, OptionalLong optionalLong,
      OptionalDouble optionalDouble,
      JsonNode json,
      @Column(type = "ARRAY<VARIANT>") List<String> events,
      @Column(type = "STRING") URI source) {}

  @NullMarked
  @DeltaTable(comment = "Null-marked.", scope = Scope.METADATA)
  record Marked(String required, @Nullable String optional) {}

  @DeltaTable(comment = "Annotated only.", scope = Scope.ANNOTATIONS)
  record Annotated(@Column(comment = "The key.") Long id) {}

  @DeltaTable(comment = "Tagged only.", scope = Scope.TAGS)
  record Tagged(@Tag(key = "pii") String email) {}

  @DeltaTable(catalog = "hr", schema = "people", name = "staff", scope = Scope.REFERENCE)
  record Staff(@PrimaryKey long id) {}
}
