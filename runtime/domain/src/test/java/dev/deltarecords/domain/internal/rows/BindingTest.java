package dev.deltarecords.domain.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("ArrayRecordComponent")
class BindingTest {
  enum Size {
    S
  }

  record Box<T>(T one, T[] many, List<? extends T> some) {}

  record Stamps(LocalDate day, OffsetDateTime at, LocalDateTime local) {}

  record All(
      Optional<Size> size,
      OptionalInt small,
      OptionalLong large,
      OptionalDouble real,
      Stamps stamps,
      Box<UUID> ids,
      Map<String, Set<BigDecimal>> prices,
      int[] numbers,
      byte[] bytes,
      String json) {}

  record Numbers(int[] v) {}

  record Keys(Map<byte[], String> v) {}

  record Day(LocalDate v) {}

  record Outer(Day inner) {}

  static List<Column> columns(String fields) {
    return Column.of("", DataType.parse("STRUCT<" + fields + ">")).inside();
  }

  private static Binding bind(Class<?> record, String fields, String... layouts) {
    return new Binding(record, columns(fields), List.of(layouts), json -> {});
  }

  private final Binding all =
      bind(
          All.class,
          "size: CHAR(2), small: INT, large: BIGINT, real: DOUBLE, day: DATE, at: TIMESTAMP, local: TIMESTAMP_NTZ,"
              + " ids: STRUCT<one: STRING, many: ARRAY<STRING>, some: ARRAY<STRING>>, prices: MAP<STRING, ARRAY<DECIMAL(4,2)>>, numbers: ARRAY<INT>, bytes: BINARY, json: VARIANT",
          All.class.getCanonicalName()
              + " size small large real *stamps ids prices numbers bytes json");

  @Test
  void everyKindOfComponentBecomesPlainValuesAndComesBack() {
    UUID id = new UUID(1, 2);
    LocalDateTime noon = LocalDateTime.of(2026, 3, 1, 12, 0);
    All record =
        new All(
            Optional.of(Size.S),
            OptionalInt.of(1),
            OptionalLong.of(2),
            OptionalDouble.of(3),
            new Stamps(noon.toLocalDate(), noon.atOffset(ZoneOffset.UTC), noon),
            new Box<>(id, new UUID[] {id}, List.of(id)),
            Map.of("a", Set.of(new BigDecimal("1.50"))),
            new int[] {4},
            new byte[] {5},
            "[]");
    Object[] values = {
      "S ",
      1,
      2L,
      3.0,
      noon.toLocalDate(),
      noon.toInstant(ZoneOffset.UTC),
      noon,
      new Object[] {id.toString(), List.of(id.toString()), List.of(id.toString())},
      Map.of("a", List.of(new BigDecimal("1.50"))),
      List.of(4),
      new byte[] {5},
      "[]"
    };
    assertThat(all.toValues(record)).usingRecursiveComparison().isEqualTo(values);
    assertThat(all.toRecord(values)).usingRecursiveComparison().isEqualTo(record);
  }

  @Test
  void nullsAreEmptyOptionals() {
    All empty =
        new All(
            Optional.empty(),
            OptionalInt.empty(),
            OptionalLong.empty(),
            OptionalDouble.empty(),
            new Stamps(null, null, null),
            null,
            null,
            null,
            null,
            null);
    assertThat(all.toValues(empty)).containsOnlyNulls().hasSize(12);
    assertThat(all.toRecord(new Object[12])).isEqualTo(empty);
  }

  @Test
  void whatAJavaTypeOrAColumnCannotHoldIsNamed() {
    assertThatThrownBy(
            () ->
                bind(Numbers.class, "v: ARRAY<INT>")
                    .toRecord(new Object[] {Arrays.asList(1, null)}))
        .hasMessageContaining("int[] cannot");
    Binding keys = bind(Keys.class, "v: MAP<BINARY, STRING>");
    byte[] key = {1};
    assertThatThrownBy(() -> keys.toValues(new Keys(Map.of(key, "a", key.clone(), "b"))))
        .hasMessageContaining("two keys");
    assertThatThrownBy(() -> keys.toValues(new Keys(Collections.singletonMap(null, "a"))))
        .hasMessageContaining("null key");
    Binding day = bind(Day.class, "v: DATE NOT NULL");
    assertThatThrownBy(() -> day.toValues(new Day(LocalDate.MAX)))
        .hasMessageContaining("beyond the dates");
    assertThatThrownBy(() -> day.toValues(new Day(null)))
        .hasMessage("\"v\" is null, but it is NOT NULL.");
    assertThatThrownBy(() -> day.toRecord(new Object[1]))
        .hasMessageContaining("the component v cannot be");
    assertThatThrownBy(
            () ->
                bind(Outer.class, "v: DATE", Outer.class.getCanonicalName() + " *inner")
                    .toValues(new Outer(null)))
        .hasMessageContaining("@Embedded");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v: STRING       | cannot be converted to STRING
      v: DECIMAL(4,2) | cannot be converted to DECIMAL(4,2)
      v: VARIANT      | cannot be converted to VARIANT
      v: DATE, w: INT | no longer has the components
      """)
  void columnsThatAreNotTheRecordsAreRefused(String fields, String cause) {
    assertThatThrownBy(() -> bind(Day.class, fields)).hasMessageContaining(cause);
  }
}
