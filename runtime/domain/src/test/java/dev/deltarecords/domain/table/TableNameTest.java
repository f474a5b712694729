package dev.deltarecords.domain.table;

import static dev.deltarecords.domain.testing.Notation.declaration;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableNameTest {
  @Test
  void namesAreLowerCase() {
    assertThat(TableName.parse("Dev.Sales.ORDERS"))
        .isEqualTo(SchemaName.parse("DEV.sales").table("Orders"))
        .hasToString("dev.sales.orders");
    assertThat(TableName.of("A", "B", "C").schemaName()).hasToString("a.b");
  }

  @Test
  void namesSortAsTheyAreWritten() {
    assertThat(Stream.of("b.a.a", "a.b.a", "a.a.b").map(TableName::parse).sorted())
        .map(TableName::toString)
        .containsExactly("a.a.b", "a.b.a", "b.a.a");
    assertThat(SchemaName.parse("a.b")).isLessThan(SchemaName.parse("b.a"));
  }

  @ParameterizedTest
  @CsvSource({
    "a.b, catalog.schema.table.",
    "a.b.c.d, catalog.schema.table.",
    "a..c, is blank",
    "a.b.c d, a space"
  })
  void aMalformedNameIsRefused(String name, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TableName.parse(name))
        .withMessageContainingAll(name, reason);
  }

  @ParameterizedTest
  @CsvSource({
    "toal, total",
    "totall, total",
    "tatal, total",
    "ttoal, total",
    "otal, total",
    "totla, total",
    "ottal, total",
    "totxy, ",
    "tlato, ",
    "ix, id",
    "xy, ",
    "custmr, customer",
    "cstmr, ",
    "shiping_adres, shipping_address",
    "shipng_adres, ",
    "line3, line1"
  })
  void aMistypedNameGetsTheNearestOneIfThatIsNear(String typed, String suggested) {
    String message =
        declaration(
                "t", "id INT; total INT; customer INT; shipping_address INT; line1 INT; line2 INT")
            .clusteredBy(typed)
            .problems()
            .get(0)
            .message();
    assertThat(message)
        .endsWith(suggested == null ? "name." : "Did you mean \"" + suggested + "\"?");
  }
}
