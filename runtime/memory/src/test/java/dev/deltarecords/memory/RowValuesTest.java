package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No value is changed silently, on its way in or out. */
class RowValuesTest {
  private static final TableName NAME = TableName.of("dev", "s", "t");

  enum Colour {
    RED
  }

  record Text(String v) {}

  record Money(BigDecimal v) {}

  record Painted(Colour v) {}

  record Keyed(UUID v) {}

  record Boxed(Integer v) {}

  record Primitive(int v) {}

  record Numbered(Long v) {}

  record Listed(List<Integer> v) {}

  record Distinct(Set<Integer> v) {}

  record Moments(Set<Instant> v) {}

  record Prices(Map<BigDecimal, String> v) {}

  record Timed(Instant v) {}

  record Linked(URI v) {}

  record Tree(JsonNode v) {}

  record Positive(Integer v) {
    Positive {
      if (v < 0) {
        throw new IllegalStateException("negative");
      }
    }
  }

  private final Engine engine = new InMemoryCatalog().engine();

  private static DesiredTable.Builder table(String type) {
    return DesiredTable.builder(NAME)
        .column(
            Column.of(((StructType) DataType.parse("STRUCT<v: " + type + ">")).fields().get(0)));
  }

  private <R extends Record> Rows<R> rows(Class<R> record, String type) {
    engine.sync(Tables.of(table(type).build()));
    return engine.rows(RowType.of(record, table(type).build()));
  }

  private <R extends Record> void assertRefused(
      Class<R> record, String type, R good, R bad, String cause) {
    Rows<R> rows = rows(record, type);
    assertThatThrownBy(() -> rows.append(List.of(good, bad)))
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("dev.s.t", "row 2", "\"v", cause);
    assertThat(rows.toList()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.005", "1000", "1E+999999999", "1E-999999999"})
  void aDecimalThatDoesNotFit(BigDecimal number) {
    assertRefused(
        Money.class,
        "DECIMAL(5,2)",
        new Money(new BigDecimal("999.990")),
        new Money(number),
        "does not fit DECIMAL(5,2)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      VARCHAR(2)      | 😀😀 | 'ab '  | too long for VARCHAR(2)
      STRING NOT NULL | a    |        | NOT NULL
      VARIANT         | 1    | {a: 1} | must hold JSON
      """)
  void textThatDoesNotFit(String type, String good, String bad, String cause) {
    assertRefused(Text.class, type, new Text(good), new Text(bad), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1e400                                      | would be rounded
          1e-400                                     | would be rounded
          [1234567890123456789012345678901234567891] | would be rounded
          1.234567890123456789e2                     | would be rounded
          {"a": 1, "a": 2}                           | Duplicate field
          {"\\ud83d": 1}                             | surrogate
          1 2                                        | more than one
          [1,                                        | not valid JSON
          ' '                                        | empty
          """)
  void jsonThatAVariantWouldChange(String bad, String cause) {
    String good =
        "[1e23, 2.0000000000000001e-1, 4.9e-324, 0e9, 1234567890123456789.0123456789012345678]";
    assertRefused(Text.class, "VARIANT", new Text(good), new Text(bad), cause);
  }

  @Test
  void aValueLeftToATableThatDoesNotComputeIt() {
    rows(Numbered.class, "BIGINT");
    Column column = Column.of("v", ScalarType.BIGINT);
    Rows<Numbered> numbered =
        engine.rows(
            RowType.of(
                Numbered.class,
                DesiredTable.builder(NAME)
                    .column(column.withIdentity(new Identity(false, 1, 1)))
                    .build()));

    assertThatThrownBy(() -> numbered.append(List.of(new Numbered(7L), new Numbered(0L))))
        .hasMessageContainingAll("row 2", "not an identity");
    assertThatThrownBy(() -> numbered.append(List.of(new Numbered(null))))
        .hasMessageContaining("not an identity");
  }

  @Test
  void anOptionalNumberIsAnArgument() {
    Rows<Boxed> rows = rows(Boxed.class, "INT");
    rows.append(List.of(new Boxed(1), new Boxed(2), new Boxed(3), new Boxed(4)));

    assertThat(
            rows.stream(
                "v = ? OR v = ? OR v = ? OR v = ?",
                OptionalInt.of(1),
                OptionalLong.of(2),
                OptionalDouble.of(3),
                OptionalInt.empty()))
        .containsExactly(new Boxed(1), new Boxed(2), new Boxed(3));
  }

  @Test
  void halfASurrogatePair() {
    assertRefused(
        Text.class, "STRING", new Text("😀"), new Text("😀".substring(0, 1)), "surrogate");
  }

  @Test
  void keysThatBecomeOne() {
    assertRefused(
        Prices.class,
        "MAP<DECIMAL(5,2), STRING>",
        new Prices(Map.of()),
        new Prices(Map.of(BigDecimal.ONE, "a", new BigDecimal("1.0"), "b")),
        "two keys");
  }

  @Test
  void aTimeBeyondDeltas() {
    assertRefused(
        Timed.class, "TIMESTAMP", new Timed(Instant.EPOCH), new Timed(Instant.MAX), "beyond");
  }

  @Test
  void anInstantIsCutToMicroseconds() {
    Rows<Timed> rows = rows(Timed.class, "TIMESTAMP");
    rows.append(List.of(new Timed(Instant.ofEpochSecond(1, 1999))));
    assertThat(rows.toList()).containsExactly(new Timed(Instant.ofEpochSecond(1, 1000)));
    assertThat(rows.stream("v = ?", Instant.ofEpochSecond(1, 1999).atZone(ZoneOffset.ofHours(2))))
        .hasSize(1);
    assertThatThrownBy(() -> rows.stream("v < ?", Instant.MAX))
        .isInstanceOf(RowException.class)
        .hasMessageContaining("beyond the times that Delta can hold");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "__HIVE_DEFAULT_PARTITION__"})
  void aPartitionValueThatStandsForNull(String value) {
    DesiredTable table =
        table("STRING").column(Column.of("other", ScalarType.INT)).partitionedBy("v").build();
    engine.sync(Tables.of(table));
    assertThatThrownBy(
            () ->
                engine
                    .rows(RowType.of(Text.class, table("STRING").build()))
                    .append(List.of(new Text(value))))
        .hasMessageContaining("read that back as null");
  }

  @Test
  void textThatIsNoConstantOrUuid() {
    rows(Text.class, "STRING").append(List.of(new Text("1-2-3-4-5")));
    assertThatThrownBy(rows(Painted.class, "STRING")::toList)
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("dev.s.t", "row 1", "\"v\"", "no constant of Colour");
    assertThatThrownBy(rows(Keyed.class, "STRING")::toList).hasMessageContaining("not a UUID");
  }

  @Test
  void aNullForAPrimitiveAndAValueThatTheRecordRefuses() {
    rows(Boxed.class, "INT").append(List.of(new Boxed(-1), new Boxed(null)));
    assertThatThrownBy(rows(Primitive.class, "INT")::toList)
        .hasMessageContainingAll("row 2", "is null");
    assertThatThrownBy(rows(Positive.class, "INT")::toList)
        .hasMessageContainingAll("row 1", "negative");
  }

  @Test
  void aRepeatedElementForASet() {
    rows(Listed.class, "ARRAY<INT>").append(List.of(new Listed(List.of(1, 1))));
    assertThatThrownBy(rows(Distinct.class, "ARRAY<INT>")::toList)
        .hasMessageContaining("a Set would lose");
  }

  @Test
  void aSetWhoseElementsBecomeEqual() {
    assertRefused(
        Moments.class,
        "ARRAY<TIMESTAMP>",
        new Moments(Set.of(Instant.EPOCH, Instant.EPOCH.plusNanos(1000))),
        new Moments(Set.of(Instant.EPOCH, Instant.EPOCH.plusNanos(999))),
        "equal once they are converted");
  }

  @Test
  void aJsonNodeIsAVariant() {
    Rows<Tree> rows = rows(Tree.class, "VARIANT");
    Tree tree = new Tree(JsonNodeFactory.instance.objectNode().put("a", 1));
    rows.append(List.of(tree));
    assertThat(rows.toList()).containsExactly(tree);
  }

  @Test
  void aComponentOfAnUnknownTypeOrARecordThatHasChanged() {
    assertThatThrownBy(() -> rows(Linked.class, "STRING"))
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("component v of Linked", "java.net.URI");
    assertThatThrownBy(
            () ->
                RowType.of(
                    Text.class, table("STRING").build(), Text.class.getCanonicalName() + " w"))
        .hasMessageContaining("Compile the table's record again");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v = ? AND v = ?         | one argument for each ?
      v = ?) OR (true         | one condition
      /* /* */ v = ?          | every bracket, quote and comment closed
      WHERE v = ?             | only a condition
      v = ? ORDER BY v        | only a condition
      vV = ?                  | Did you mean "v"?
      w = ?                   | The filter is not valid
      upper(?)                | must be a condition
      levenshtein(v, ?) < 2   | levenshtein
      """)
  void aFilterThatCannotBeUsed(String filter, String cause) {
    assertThatThrownBy(() -> rows(Text.class, "STRING").stream(filter, "a"))
        .isInstanceOf(RowException.class)
        .hasMessageContainingAll("dev.s.t", cause);
  }
}
