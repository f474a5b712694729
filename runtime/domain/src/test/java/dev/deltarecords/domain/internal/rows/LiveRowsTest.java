package dev.deltarecords.domain.internal.rows;

import static dev.deltarecords.domain.internal.rows.BindingTest.columns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveRowsTest {
  private static ObservedTable.Builder table(String fields) {
    return ObservedTable.builder(TableName.of("dev", "s", "t")).columns(columns(fields));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      n = 10                       | true
      n = 20                       | true
      n = 9                        | false
      n = 21                       | false
      n < 10                       | false
      n <= 10                      | true
      n > 20                       | false
      n >= 20                      | true
      20 < n                       | false
      n < -1                       | false
      n > 19.5                     | true
      n IN (1, 30)                 | false
      n IN (1, 15)                 | true
      n IN (1, '15')               | true
      n BETWEEN 21 AND 30          | false
      n BETWEEN 1 AND 9            | false
      n = 9 OR s = 'c'             | true
      n = 15 AND s = 'e'           | false
      NOT n = 9                    | true
      n = 9D                       | true
      d < DATE '2026-01-01'        | false
      d <= DATE '2026-01-01'       | true
      d > DATE '2026-01-01'        | false
      d > DATE '2025-12-31'        | true
      unknown = 1                  | true
      n IN (1, 30D)                | true
      v = 'e'                      | false
      padded = 'e'                 | true
      s = 5                        | true
      price > 2.5                  | false
      ratio > 2                    | true
      t > TIMESTAMP '2026-01-01 00:00:00Z'       | false
      t > TIMESTAMP '2025-12-31 23:59:59Z'       | true
      t < DATE '2025-01-01'                      | true
      wall < TIMESTAMP_NTZ '2026-01-01 00:00:00' | false
      wall < TIMESTAMP_NTZ '2026-01-01 00:00:01' | true
      """)
  void aFileIsSkippedOnlyIfNoRowCanPass(String filter, boolean mayMatch) {
    LocalDate day = LocalDate.of(2026, 1, 1);
    Map<String, Object> least =
        Map.of(
            "n",
            10,
            "s",
            "b",
            "d",
            day,
            "v",
            "b",
            "padded",
            "b ",
            "price",
            new BigDecimal("2.50"),
            "ratio",
            1.0,
            "t",
            Instant.parse("2026-01-01T00:00:00Z"),
            "wall",
            day.atStartOfDay());
    Map<String, Object> greatest = new HashMap<>(least);
    greatest.putAll(Map.of("n", 20, "s", "d"));
    assertThat(
            new LiveRows(
                    table(
                            "n: INT, s: STRING, d: DATE, unknown: INT, v: VARCHAR(2), padded: CHAR(2), price: DECIMAL(3,2), ratio: DOUBLE, t: TIMESTAMP, wall: TIMESTAMP_NTZ")
                        .build())
                .skipping(filter)
                .test(path -> least.get(path.column()), path -> greatest.get(path.column())))
        .isEqualTo(mayMatch);
  }

  static Stream<Object> values() {
    return Stream.of(
        true,
        (byte) -1,
        (short) 2,
        Integer.MIN_VALUE,
        Long.MIN_VALUE,
        Float.NaN,
        -0.1,
        new BigDecimal("-1.50"),
        "' \\ ? ${x}\n",
        "😀a😀",
        new byte[] {-1},
        LocalDate.of(1, 2, 3),
        Instant.parse("2026-03-01T12:00:00.000001Z"),
        LocalDateTime.of(2026, 3, 1, 0, 0));
  }

  @ParameterizedTest
  @MethodSource("values")
  void anArgumentReadsBackAsItself(Object value) {
    assertThat(
            Formula.of(LiveRows.bind("? -- ?", List.of(value)), List.of(), Clock.systemUTC())
                .evaluate(new Object[0]))
        .isEqualTo(value);
  }

  static Stream<Arguments> wrappedValues() {
    Instant noon = Instant.parse("2026-03-01T12:00:00Z");
    return Stream.of(
        arguments(DayOfWeek.MONDAY, "MONDAY"),
        arguments(noon.atOffset(ZoneOffset.ofHours(2)), noon),
        arguments(noon.atZone(ZoneId.of("Asia/Tokyo")), noon),
        arguments(Optional.of("a"), "a"),
        arguments(OptionalInt.of(1), 1),
        arguments(OptionalLong.of(2), 2L),
        arguments(OptionalDouble.of(0.5), 0.5),
        arguments(Optional.empty(), null),
        arguments(OptionalInt.empty(), null),
        arguments(OptionalLong.empty(), null),
        arguments(OptionalDouble.empty(), null));
  }

  @ParameterizedTest
  @MethodSource("wrappedValues")
  void anArgumentStandsForTheValueThatARowStores(Object argument, Object stored) {
    assertThat(LiveRows.bind("a = ?", List.of(argument)))
        .isEqualTo(LiveRows.bind("a = ?", Collections.singletonList(stored)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uD83D", "a\uDE00", "\uDE00\uD83D", "😀\uDE00"})
  void halfASurrogatePairIsNoText(String text) {
    assertThatThrownBy(() -> LiveRows.bind("?", List.of(text))).hasMessageContaining("surrogate");
  }

  @Test
  void anEmptyCollectionIsNamedByItsPlace() {
    assertThatThrownBy(() -> LiveRows.bind("a = ? AND b IN (?)", List.of(1, List.of())))
        .hasMessageContaining("Argument 2 is an empty collection");
  }

  @Test
  void aNestedLiteralHasItsTypeAtEveryDepth() {
    assertThat(
            Literals.of(
                new Object[] {List.of("a"), Collections.singletonMap(1, null)},
                DataType.parse("STRUCT<l: ARRAY<VARCHAR(3)> NOT NULL, m: MAP<INT, VARIANT>>")))
        .isEqualToIgnoringWhitespace(
            "CAST(named_struct('l', CAST(array(CAST('a' AS STRING)) AS ARRAY<STRING>), 'm', CAST(map(CAST(1 AS INT), CAST(NULL AS VARIANT)) AS MAP<INT, VARIANT>))"
                + " AS "
                + DataType.parse("STRUCT<l: ARRAY<STRING>, m: MAP<INT, VARIANT>>").ddl()
                + ")");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a = ?; SELECT 1",
        "a = ?) OR (true",
        "(a = ?",
        "a = ? AND b = 'x",
        "a = ? AND b = ?",
        "WHERE a = ?",
        "a = ? ORDER BY a"
      })
  void aFilterIsOneConditionWithOneMarkForEachArgument(String filter) {
    assertThatThrownBy(() -> LiveRows.bind(filter, List.of(1)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void valuesMoveByNameAndWiden() {
    UnaryOperator<Object[]> move =
        LiveRows.reshaping(
            columns(
                "gone: INT, a: TINYINT, b: TINYINT, l: ARRAY<STRUCT<x: INT, y: FLOAT>>, m: MAP<INT, DATE>, t: STRING"),
            columns(
                "T: CHAR(2) NOT NULL, m: MAP<DECIMAL(12,1), TIMESTAMP_NTZ>, l: ARRAY<STRUCT<y: DOUBLE, x: BIGINT>>, b: INT, a: SMALLINT, more: INT"));
    LocalDate day = LocalDate.of(2026, 1, 1);
    assertThat(
            move.apply(
                new Object[] {
                  0,
                  (byte) 1,
                  (byte) 2,
                  Collections.singletonList(new Object[] {3, 4f}),
                  Map.of(5, day),
                  "t"
                }))
        .usingRecursiveComparison()
        .isEqualTo(
            new Object[] {
              "t ",
              Map.of(new BigDecimal("5.0"), day.atStartOfDay()),
              Collections.singletonList(new Object[] {4.0, 3L}),
              2,
              (short) 1,
              null
            });
    assertThatThrownBy(() -> move.apply(new Object[6])).hasMessageContaining("NOT NULL");
    assertThatThrownBy(() -> move.apply(new Object[] {null, null, null, null, null, "abc"}))
        .hasMessageContaining("too long");
  }

  @Test
  void aRowIsCompletedAndHeldToTheTable() {
    LiveRows live =
        new LiveRows(
            table("a: INT, p: STRING")
                .column(Column.of("id", ScalarType.BIGINT).withIdentity(new Identity(true, 5, -2)))
                .column(Column.of("twice", ScalarType.INT).notNull().withGeneratedAs("a * 2"))
                .column(Column.of("state", ScalarType.STRING).withDefaultValue("'new'"))
                .check("small", "a < 10")
                .partitionedBy("p")
                .build());
    List<Column> declared = columns("a: INT, p: STRING, id: BIGINT, twice: INT");
    Map<String, Long> marks = new HashMap<>();
    Function<Object[], Object[]> write =
        live.giving(declared).andThen(live.completing(declared, marks));

    assertThat(write.apply(new Object[] {1, "p", 0L, null})).containsExactly(1, "p", 5L, 2, "new");
    assertThat(write.apply(new Object[] {2, null, null, 4})).containsExactly(2, null, 3L, 4, "new");
    assertThat(marks).containsExactly(Map.entry("id", 3L));
    assertThatThrownBy(() -> write.apply(new Object[] {1, "p", 7L, null}))
        .hasMessageContaining("the table assigns it");
    assertThatThrownBy(() -> write.apply(new Object[] {1, "p", null, 3}))
        .hasMessageContaining("a * 2 gives 2");
    assertThatThrownBy(() -> write.apply(new Object[] {null, "p", null, null}))
        .hasMessageContaining("\"twice\" is null");
    assertThatThrownBy(() -> write.apply(new Object[] {10, "p", null, null}))
        .hasMessageContaining("CHECK small does not hold");
    assertThatThrownBy(() -> write.apply(new Object[] {Integer.MIN_VALUE, "p", null, null}))
        .hasMessageContaining("cannot be computed");
    assertThatThrownBy(() -> write.apply(new Object[] {1, "", null, null}))
        .hasMessageContaining("read that back as null");
  }

  @Test
  void aNewCheckCountsTheRowsThatFailItAndThoseForWhichItIsNull() {
    LiveRows live = new LiveRows(table("other: STRING, a: INT").build());
    Function<List<Column>, Stream<Object[]>> rows =
        shape -> Stream.of(1, 5, null).map(value -> new Object[] {value});
    assertThat(live.failing("c", "a < 5", rows)).isEqualTo(2);
    assertThat(live.failing("c", "a IS NULL OR a < 6", rows)).isZero();
  }

  @Test
  void textWithACollationIsLeftToSpark() {
    LiveRows live =
        new LiveRows(
            table("s: STRING")
                .unmodelled(new Unmodelled(Unmodelled.Kind.COLLATION, List.of("s"), "UTF8_LCASE"))
                .build());
    assertThatThrownBy(() -> live.condition("The filter", "s = 'a'", live.columns()))
        .hasMessageContainingAll("UTF8_LCASE", "Spark");
  }

  @Test
  void aDefaultOfATypeThatNoRecordHasIsNotTakenForNull() {
    LiveRows live =
        new LiveRows(
            table("n: INT")
                .column(
                    Column.of("wait", new OpaqueType("INTERVAL DAY"))
                        .withDefaultValue("INTERVAL 1 DAY"))
                .build());

    assertThatThrownBy(() -> live.completing(columns("n: INT"), new HashMap<>()))
        .hasMessageContaining("\"wait\" must be filled in");
  }

  @Test
  void aValueIsNotLeftToATableThatDoesNotComputeIt() {
    UnaryOperator<Object[]> give =
        new LiveRows(table("id: BIGINT, twice: INT").build())
            .giving(
                List.of(
                    Column.of("id", ScalarType.BIGINT).withIdentity(new Identity(true, 1, 1)),
                    Column.of("twice", ScalarType.INT).withGeneratedAs("2")));

    assertThat(give.apply(new Object[] {1L, 0})).containsExactly(1L, 0);
    assertThatThrownBy(() -> give.apply(new Object[] {0L, 2}))
        .hasMessageContaining("not an identity");
    assertThatThrownBy(() -> give.apply(new Object[] {1L, null}))
        .hasMessageContaining("not generated");
  }

  @Test
  void bytesInAPartitionColumnMustBeText() {
    UnaryOperator<Object[]> give =
        new LiveRows(table("p: BINARY, b: BINARY").partitionedBy("p").build())
            .giving(columns("p: BINARY, b: BINARY"));
    byte[] text = {'a'};
    byte[] noText = {-1};

    assertThat(give.apply(new Object[] {text, noText})).containsExactly(text, noText);
    assertThatThrownBy(() -> give.apply(new Object[] {noText, text}))
        .hasMessageContaining("is not UTF-8");
  }
}
