package dev.deltarecords.domain.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The processor's tests pin each check's text and position; these cover hand-built tables. */
class DesiredTableTest {
  private static DesiredTable.Builder table(String name) {
    return DesiredTable.builder(TableName.of("Dev", "Sales", name))
        .column(Column.of("Id", ScalarType.BIGINT).notNull())
        .column(Column.of("tags", DataType.parse("ARRAY<INT>")))
        .column(Column.of("at", ScalarType.TIMESTAMP));
  }

  private static List<String> codes(DesiredTable.Builder table) {
    return table.problems().stream().map(Problem::code).toList();
  }

  @Test
  void buildingReportsEveryError() {
    assertThatThrownBy(table("a b").primaryKey(PrimaryKey.of("at")).partitionedBy("Idd")::build)
        .isInstanceOf(InvalidDeclarationException.class)
        .hasMessageContainingAll(
            "[InvalidTableName]", "[NullableKey]", "[UnknownColumn]", "Did you mean \"Id\"?");
  }

  @Test
  void keysTakeTheirColumnsSpellingCanonicalOrderAndAName() {
    DesiredTable table =
        table("Orders")
            .primaryKey(PrimaryKey.of("ID"))
            .foreignKey(
                ForeignKey.of(
                    List.of("id", "AT"), TableName.parse("dev.sales.p"), List.of("x", "y")))
            .build();
    assertThat(table.primaryKey()).contains(new PrimaryKey("orders_pk", List.of("Id"), false));
    assertThat(table.foreignKeys())
        .containsExactly(
            new ForeignKey(
                "orders_at_id_fk",
                List.of("at", "Id"),
                TableName.parse("dev.sales.p"),
                List.of("y", "x"),
                false));
  }

  @Test
  void aGeneratedNameIsShortenedButStaysDistinct() {
    List<String> names =
        Stream.of("a", "b")
            .map(
                last ->
                    table("t".repeat(254) + last)
                        .primaryKey(PrimaryKey.of("id"))
                        .build()
                        .primaryKey()
                        .orElseThrow()
                        .name())
            .toList();
    assertThat(names).doesNotHaveDuplicates().allMatch(name -> name.length() == 255);
  }

  @Test
  void anExpressionsFieldsMustExistToo() {
    Column struct =
        Column.of("s", DataType.parse("STRUCT<zip: STRING, past: ARRAY<STRUCT<n: INT>>>"));
    assertThat(codes(table("t").column(struct).check("c", "S.Zip > '' AND size(s.past.n) > 0")))
        .isEmpty();
    assertThatThrownBy(table("t").column(struct).check("c", "s.zpi > ''")::build)
        .hasMessageContaining("Did you mean \"zip\"?");
  }

  @Test
  void namesAreSortedByCodePoint() {
    assertThat(
            table("t")
                .tag("\uD83D\uDE00", "")
                .tag("\uFB01", "")
                .tag("a", "")
                .tag("B", "")
                .build()
                .tags()
                .keySet())
        .containsExactly("B", "a", "\uFB01", "\uD83D\uDE00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id BETWEEN 1 AND 1e3 AND `Id` IS NOT NULL",
        "at > TIMESTAMP '2020-01-01' - INTERVAL 1 DAY AND at < current_timestamp",
        "CAST(id AS DECIMAL(9, 2)) > 0.5BD AND id::string RLIKE r'\\d+'",
        "forall(tags, x -> x > 0) AND aggregate(tags, 0, (sum, n) -> sum + n) < 9",
        "CASE WHEN extract(DOW FROM at) = 1 THEN true ELSE tags[0] <=> 1 END",
        "CAST(tags AS ARRAY<STRUCT<a: INT>>) IS NULL OR id <> length('--;)')"
      })
  void validExpressionsAreNotMistakenForUnknownColumns(String expression) {
    assertThat(codes(table("t").check("c", expression))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id > 0) OR (true",
        "id > 0; DROP TABLE t",
        "id > 0 --",
        "id > 'a",
        "id > 0, id < 9",
        " ",
        "'${x}' = ''"
      })
  void anExpressionCannotLeaveItsPlaceInAStatement(String expression) {
    assertThat(codes(table("t").check("c", expression))).containsExactly("InvalidExpression");
  }
}
