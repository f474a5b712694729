package dev.deltarecords.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.examples.shop.Address;
import dev.deltarecords.examples.shop.Audit;
import dev.deltarecords.examples.shop.Category;
import dev.deltarecords.examples.shop.CategoryTable;
import dev.deltarecords.examples.shop.Order;
import dev.deltarecords.examples.shop.OrderTable;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Creates the example tables in a new folder, writes and reads orders, and migrates a table. */
public final class Demo {
  private Demo() {}

  /** Takes the folder in which to make the warehouse. */
  public static void main(String[] args) throws IOException {
    run(
        Files.createTempDirectory(Path.of(args[0]), "warehouse-"),
        new PrintStream(System.out, true, UTF_8));
  }

  static void run(Path warehouse, PrintStream out) {
    Tables tables =
        Tables.discover("dev.deltarecords.examples.shop", "dev.deltarecords.examples.tpch");
    try (Engine engine = LocalDelta.engine(warehouse)) {
      show(out, "1. The first sync creates the tables", engine.sync(tables).render());
      show(out, "2. The second has nothing to do", engine.sync(tables).renderDiff());

      show(out, "3. Orders are written, and read back", orders(engine));

      show(out, "4. A table that holds rows is migrated", migration(engine));

      try {
        dev.deltarecords.examples.unsafe.Schema.sync(engine.withSchema("shop_unsafe", "shop"));
      } catch (SyncFailedException refused) {
        show(
            out,
            "5. An unsafe one is refused",
            refused.report().renderDiff() + "\n\n" + refused.report().render());
      }
      show(
          out,
          "6. Masks and grants need Unity Catalog, unless they are left out",
          governance(engine));
    }
    out.println("The Delta tables are in " + warehouse);
  }

  private static String orders(Engine engine) {
    Rows<Order> orders = OrderTable.rows(engine);
    orders.append(List.of(order(1, Order.Status.NEW, "19.90"), order(2, Order.Status.PAID, "240")));
    try (Stream<Order> paid = orders.stream("status = ?", Order.Status.PAID)) {
      return paid.map(
              order ->
                  "Order " + order.id() + " of " + order.placedOn() + " is paid: " + order.total())
          .collect(joining("\n"));
    }
  }

  private static String migration(Engine engine) {
    CategoryTable.rows(engine)
        .append(
            List.of(
                new Category(1, "Kitchen", Optional.empty()),
                new Category(2, "Tea Cups", Optional.of(1))));
    Engine next = engine.withSchema("shop_safe", "shop");
    SyncReport report = dev.deltarecords.examples.safe.Schema.sync(next);
    return report.renderDiff()
        + "\n\n"
        + report.render()
        + "\n\n"
        + dev.deltarecords.examples.safe.CategoryTable.rows(next).toList().stream()
            .map(category -> category.title() + " is at /" + category.slug())
            .collect(joining("\n"));
  }

  private static String governance(Engine engine) {
    Tables support = dev.deltarecords.examples.support.Schema.tables();
    SyncReport refused = engine.plan(support);
    return refused.renderDiff()
        + "\n\n"
        + refused.render()
        + "\n\n"
        + engine.withoutGovernance().sync(support).render();
  }

  /** The day is a generated column, so it is left to the table. */
  static Order order(long id, Order.Status status, String total) {
    Instant placed = Instant.parse("2026-03-02T09:30:00Z");
    return new Order(
        id,
        1000,
        status,
        placed,
        null,
        new Address("1 High Street", "York", "YO1 7HH", "GB"),
        new BigDecimal(total),
        List.of(),
        new Audit(placed, null));
  }

  private static void show(PrintStream out, String title, String report) {
    out.println("== " + title + "\n\n" + report + "\n");
  }
}
