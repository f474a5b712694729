package dev.deltarecords.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.examples.shop.OrderTable;
import dev.deltarecords.examples.shop.Schema;
import org.junit.jupiter.api.Test;

/** The examples as a build with the processor on its processor path leaves them. */
class DeclarationsTest {
  @Test
  void theServiceLoaderFindsWhatSchemaLists() {
    assertThat(Tables.discover("dev.deltarecords.examples.shop")).isEqualTo(Schema.tables());
    assertThat(Schema.tables().toList())
        .extracting(table -> table.name().table())
        .containsExactlyInAnyOrder(
            "categories", "customers", "order_lines", "orders", "page_views", "products");
  }

  @Test
  void constantsNameTablesAndColumns() {
    assertThat(OrderTable.NAME + "." + OrderTable.PLACED_ON).isEqualTo("dev.shop.orders.placed_on");
  }

  @Test
  void tpchHasAllItsColumnsAndKeys() {
    assertThat(Tables.discover("dev.deltarecords.examples.tpch").toList())
        .extracting(DeclarationsTest::outline)
        .containsExactlyInAnyOrder(
            "region 3 [r_regionkey]",
            "nation 4 [n_nationkey] region[n_regionkey]",
            "part 9 [p_partkey]",
            "supplier 7 [s_suppkey] nation[s_nationkey]",
            "partsupp 5 [ps_partkey, ps_suppkey] part[ps_partkey] supplier[ps_suppkey]",
            "customer 8 [c_custkey] nation[c_nationkey]",
            "orders 9 [o_orderkey] customer[o_custkey]",
            "lineitem 16 [l_orderkey, l_linenumber] orders[l_orderkey] part[l_partkey] supplier[l_suppkey] partsupp[l_partkey, l_suppkey]");
  }

  private static String outline(DesiredTable table) {
    return table.name().table()
        + " "
        + table.columns().size()
        + " "
        + table.primaryKey().orElseThrow().columns()
        + table.foreignKeys().stream()
            .map(key -> " " + key.references().table() + key.columns())
            .collect(joining());
  }
}
