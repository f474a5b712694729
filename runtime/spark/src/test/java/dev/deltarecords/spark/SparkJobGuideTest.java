package dev.deltarecords.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.rows.Rows;
import dev.deltarecords.examples.shop.Address;
import dev.deltarecords.examples.shop.Audit;
import dev.deltarecords.examples.shop.Order;
import dev.deltarecords.examples.shop.OrderTable;
import dev.deltarecords.examples.shop.Schema;
import dev.deltarecords.local.LocalDelta;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** The Spark job of the guide to rows. */
class SparkJobGuideTest {
  private static final Instant NEXT_WEEK = Instant.parse("2026-03-09T09:30:00Z");

  private static Order order(long id, long customer, Instant at) {
    return new Order(
        id,
        customer,
        Order.Status.NEW,
        at,
        null,
        new Address("1 High Street", "York", "YO1 7HH", "GB"),
        BigDecimal.TEN,
        List.of(),
        new Audit(at, null));
  }

  private static Order repeat(Order order) {
    return order(order.id() + 100, order.customerId(), NEXT_WEEK);
  }

  @Test
  void aJobReadsAndWritesOrders() throws Exception {
    SparkSession spark = TestSpark.session();
    Engine local = LocalDelta.engine(TestSpark.warehouse());
    Schema.sync(local);
    Instant monday = Instant.parse("2026-03-02T09:30:00Z");
    OrderTable.rows(local).append(List.of(order(1, 7, monday), order(2, 8, monday)));

    Rows<Order> orders = OrderTable.rows(SparkDelta.engine(spark));
    Encoder<Order> encoder = SparkRows.encoder(OrderTable.rowType());
    Dataset<Order> repeats =
        SparkRows.dataset(spark, orders)
            .filter(col(OrderTable.CUSTOMER_ID).equalTo(7))
            .map((MapFunction<Order, Order>) order -> repeat(order), encoder);
    repeats.drop(OrderTable.PLACED_ON).writeTo(orders.name().toString()).append();

    assertThat(OrderTable.rows(local).toList())
        .extracting(Order::id, Order::placedOn)
        .hasSize(3)
        .contains(tuple(101L, LocalDate.of(2026, 3, 9)));
  }
}
