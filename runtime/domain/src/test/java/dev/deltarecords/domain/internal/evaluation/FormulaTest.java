package dev.deltarecords.domain.internal.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormulaTest {
  private static final Clock CLOCK =
      Clock.fixed(Instant.parse("2024-05-06T23:08:09.123456789Z"), ZoneOffset.ofHours(9));

  private static final List<Column> COLUMNS = new ArrayList<>();
  private static final List<Object> ROW = new ArrayList<>();

  static {
    column("b", "BOOLEAN", true);
    column("y", "TINYINT", (byte) 100);
    column("h", "SMALLINT", (short) 20);
    column("i", "INT", 5);
    column("none", "INT", null);
    column("l", "BIGINT", 7L);
    column("f", "FLOAT", 1.5f);
    column("d", "DOUBLE", 2.5);
    column("n", "DECIMAL(5,2)", new BigDecimal("12.35"));
    column("w", "DECIMAL(38,0)", new BigDecimal("9".repeat(38)));
    column("p", "DECIMAL(38,30)", new BigDecimal("1.5" + "0".repeat(29)));
    column("s", "STRING", "A😀bc");
    column("t", "STRING", "12");
    column("u", "STRING", "2020-01-02");
    column("bytes", "BINARY", "é".getBytes(UTF_8));
    column("dt", "DATE", LocalDate.parse("2020-02-29"));
    column("ts", "TIMESTAMP", Instant.parse("2021-08-19T13:14:15.123450Z"));
    column("nt", "TIMESTAMP_NTZ", LocalDateTime.parse("2020-01-30T01:02:03"));
    column("ints", "ARRAY<INT>", Arrays.asList(3, null));
    column("m", "MAP<STRING, INT>", Map.of("a", 1));
    column("st", "STRUCT<x: INT, z: STRING>", new Object[] {1, "a"});
    column("vc", "VARCHAR(3)", "a");
    column("ch", "CHAR(3)", "a");
    column("opaque", "VOID", null);
    column("v", "VARIANT", "{\"a\":1}");
  }

  private static void column(String name, String type, Object value) {
    COLUMNS.add(Column.of(name, DataType.parse(type)));
    ROW.add(value);
  }

  static List<String> cases() throws IOException {
    try (InputStream in = FormulaTest.class.getResourceAsStream("/formulas.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void evaluates(String line) {
    String[] parts = line.split(" ==> ", 2);

    assertThat(outcome(parts[0])).as(parts[0]).isEqualTo(parts[1]);
  }

  @Test
  void oneFormulaServesManyRows() {
    Formula formula =
        Formula.of(
            "b * 10 + a",
            List.of(Column.of("a", ScalarType.INT), Column.of("b", ScalarType.INT)),
            CLOCK);

    assertThat(formula.evaluate(new Object[] {1, 2})).isEqualTo(21);
    assertThatThrownBy(() -> formula.evaluate(new Object[] {1, Integer.MAX_VALUE}))
        .isInstanceOf(Failure.class);
    assertThat(formula.evaluate(new Object[] {3, 4})).isEqualTo(43);
  }

  /** A case is an expression, and after {@code INTO} the type of a column that stores it. */
  static String outcome(String text) {
    String[] parts = text.split(" INTO ", 2);
    Formula formula;
    try {
      formula = Formula.of(parts[0], COLUMNS, CLOCK);
      if (parts.length > 1) {
        formula = formula.assignedTo(DataType.parse(parts[1]));
      }
    } catch (Invalid | Unsupported e) {
      return e.getClass().getSimpleName() + ": " + e.getMessage();
    }
    try {
      return formula.type().ddl() + " " + show(formula.evaluate(ROW.toArray()), formula.type());
    } catch (Failure | Unsupported e) {
      return "row " + e.getClass().getSimpleName() + ": " + e.getMessage();
    }
  }

  /** Prints a value, and fails unless it has its type's class. */
  private static String show(Object value, DataType type) {
    if (value == null) {
      return "null";
    }
    if (type instanceof ArrayType array) {
      return ((List<?>) value)
          .stream().map(element -> show(element, array.element())).toList().toString();
    }
    if (type instanceof MapType map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(
                  entry ->
                      show(entry.getKey(), map.key()) + "=" + show(entry.getValue(), map.value()))
              .toList()
              .toString();
    }
    if (type instanceof StructType struct) {
      return IntStream.range(0, struct.fields().size())
          .mapToObj(i -> show(((Object[]) value)[i], struct.fields().get(i).type()))
          .toList()
          .toString();
    }
    if (type instanceof DecimalType) {
      return ((BigDecimal) value).toPlainString();
    }
    return switch ((ScalarType) type) {
      case BOOLEAN -> ((Boolean) value).toString();
      case TINYINT -> ((Byte) value).toString();
      case SMALLINT -> ((Short) value).toString();
      case INT -> ((Integer) value).toString();
      case BIGINT -> ((Long) value).toString();
      case FLOAT -> ((Float) value).toString();
      case DOUBLE -> ((Double) value).toString();
      case STRING, VARIANT -> SqlText.literal((String) value);
      case BINARY -> HexFormat.of().formatHex((byte[]) value);
      case DATE -> ((LocalDate) value).toString();
      case TIMESTAMP -> ((Instant) value).toString();
      case TIMESTAMP_NTZ -> ((LocalDateTime) value).toString();
    };
  }
}
