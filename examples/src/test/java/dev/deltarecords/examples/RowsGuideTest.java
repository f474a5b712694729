package dev.deltarecords.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.examples.shop.Address;
import dev.deltarecords.examples.shop.Audit;
import dev.deltarecords.examples.shop.Category;
import dev.deltarecords.examples.shop.CategoryTable;
import dev.deltarecords.examples.shop.Customer;
import dev.deltarecords.examples.shop.CustomerTable;
import dev.deltarecords.examples.shop.Order;
import dev.deltarecords.examples.shop.Order.Status;
import dev.deltarecords.examples.shop.OrderLine;
import dev.deltarecords.examples.shop.OrderLineTable;
import dev.deltarecords.examples.shop.OrderTable;
import dev.deltarecords.examples.shop.PageView;
import dev.deltarecords.examples.shop.PageViewTable;
import dev.deltarecords.examples.shop.Product;
import dev.deltarecords.examples.shop.ProductTable;
import dev.deltarecords.examples.shop.Schema;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code of the guide to rows. */
class RowsGuideTest {
  private final Order first = Demo.order(1, Status.NEW, "19.90");
  private final Order second = Demo.order(2, Status.PAID, "240");

  @TempDir Path warehouse;

  @Test
  void aService() {
    LocalDate monday = LocalDate.of(2026, 3, 2);
    List<Long> shipped = new ArrayList<>();
    try (Engine engine = LocalDelta.engine(warehouse)) {
      Schema.sync(engine);
      Rows<Order> orders = OrderTable.rows(engine);
      orders.append(List.of(first, second));
      try (Stream<Order> due =
          orders.stream("status = ? AND placed_on >= ?", Status.PAID, monday)) {
        due.forEach(order -> shipped.add(order.id()));
      }
    }
    assertThat(shipped).containsExactly(2L);
  }

  @Test
  void aBatchThatIsSentTwice() {
    Engine engine = new InMemoryCatalog().engine();
    Schema.sync(engine);
    Rows<Order> orders = OrderTable.rows(engine);
    List<Order> batch = List.of(first);
    orders.appendOnce("ingest", 42, batch);
    boolean written = orders.appendOnce("ingest", 42, batch);
    assertThat(written).isFalse();
    assertThat(orders.toList()).hasSize(1);
  }

  @Test
  void anEmptyLineIsRefused() {
    Engine engine = new InMemoryCatalog().engine();
    Schema.sync(engine);
    OrderLine empty = new OrderLine(1, 1, "mug", 0, BigDecimal.TEN);
    assertThatThrownBy(() -> OrderLineTable.rows(engine).append(List.of(empty)))
        .hasMessageContaining("CHECK positive_quantity");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyTableOfTheShopTakesRows(boolean local) {
    Engine engine =
        (local ? LocalDelta.engine(warehouse) : new InMemoryCatalog().engine())
            .withCatalog("dev", "test");
    Schema.sync(engine);
    Audit audit = first.audit();
    Address address = first.shipTo();
    assertRoundTrip(CategoryTable.rows(engine), new Category(1, "Mugs", Optional.empty()));
    assertRoundTrip(
        CustomerTable.rows(engine), new Customer(7, "a@example.com", "A", address, null, audit));
    assertRoundTrip(
        OrderLineTable.rows(engine), new OrderLine(1, 1, "mug", 2, new BigDecimal("9.95")));
    assertRoundTrip(
        ProductTable.rows(engine),
        new Product(
            "mug",
            "Mug",
            1,
            new BigDecimal("9.95"),
            Set.of("tea"),
            Map.of("colour", "red"),
            audit));
    assertRoundTrip(
        PageViewTable.rows(engine),
        new PageView(
            new UUID(1, 2),
            LocalDate.of(2026, 3, 2),
            LocalDateTime.of(2026, 3, 2, 9, 0),
            7L,
            "/",
            "{\"a\":1}"));
    assertRoundTrip(
        OrderTable.rows(engine),
        new Order(
            1,
            7,
            Status.NEW,
            first.placedAt(),
            LocalDate.of(2026, 3, 2),
            address,
            first.total(),
            List.of(new Order.Discount("X", new BigDecimal("1.00"))),
            audit));
  }

  private static <R> void assertRoundTrip(Rows<R> rows, R row) {
    rows.append(List.of(row));
    assertThat(rows.toList()).containsExactly(row);
  }
}
