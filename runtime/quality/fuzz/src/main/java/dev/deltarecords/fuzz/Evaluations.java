package dev.deltarecords.fuzz;

import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.table.Column;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Feeds the evaluator expressions, on rows of ordinary, extreme and missing values. */
final class Evaluations {
  private static final Clock CLOCK =
      Clock.fixed(Instant.parse("2026-03-02T10:00:00Z"), ZoneOffset.UTC);
  private static final List<Column> COLUMNS =
      Declarations.columns(
          """
          i: INT, l: BIGINT, f: DOUBLE, m: DECIMAL(38,6), s: STRING, b: BOOLEAN, x: BINARY, d: DATE, t: TIMESTAMP,
          n: TIMESTAMP_NTZ, a: ARRAY<INT>, p: MAP<STRING, INT>, r: STRUCT<y: TINYINT, z: STRING>""");
  private static final @Nullable Object[][] ROWS = {
    {
      2,
      7L,
      1.5,
      new BigDecimal("12.500000"),
      "2020-02-29",
      true,
      new byte[] {65},
      LocalDate.of(2020, 2, 29),
      Instant.EPOCH,
      LocalDateTime.of(2020, 2, 29, 1, 2),
      List.of(1, 2),
      Map.of("k", 1),
      new Object[] {(byte) 1, "z"}
    },
    {
      Integer.MIN_VALUE,
      Long.MAX_VALUE,
      Double.NaN,
      new BigDecimal("-" + "9".repeat(32) + ".999999"),
      "\ud83d\ude00 \u00df",
      false,
      new byte[] {-1},
      LocalDate.of(1, 1, 1),
      Instant.parse("9999-12-31T23:59:59.999999Z"),
      LocalDateTime.of(1, 1, 1, 0, 0),
      List.of(),
      Map.of(),
      new @Nullable Object[] {Byte.MIN_VALUE, null}
    },
    new @Nullable Object[COLUMNS.size()]
  };

  private Evaluations() {}

  static boolean expression(String sql) {
    Optional<Formula> formula = unlessRefused(() -> Formula.of(sql, COLUMNS, CLOCK));
    if (formula.isEmpty()) {
      return false;
    }
    evaluate(formula.get());
    COLUMNS.forEach(
        column ->
            unlessRefused(() -> formula.get().assignedTo(column.type()))
                .ifPresent(Evaluations::evaluate));
    return true;
  }

  private static void evaluate(Formula formula) {
    Findings.requireEqual(false, formula.type().ddl().isEmpty());
    for (@Nullable Object[] row : ROWS) {
      // The second answer differs if the first has changed the row, or the formula keeps state.
      Findings.requireEqual(answer(formula, row), answer(formula, row));
    }
  }

  private static String answer(Formula formula, @Nullable Object[] row) {
    try {
      return text(formula.evaluate(row));
    } catch (Formula.Failure | Formula.Unsupported refusal) {
      return refusal.toString();
    }
  }

  /** Spells a value out in full: an array's own text is only its identity. */
  static String text(@Nullable Object value) {
    if (value instanceof byte[] bytes) {
      return Arrays.toString(bytes);
    } else if (value instanceof Object[] fields) {
      return text(Arrays.asList(fields));
    } else if (value instanceof List<?> elements) {
      return elements.stream().map(Evaluations::text).toList().toString();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> text(entry.getKey()) + "=" + text(entry.getValue()))
          .sorted()
          .toList()
          .toString();
    }
    return String.valueOf(value);
  }

  private static Optional<Formula> unlessRefused(Supplier<Formula> analysis) {
    try {
      return Optional.of(analysis.get());
    } catch (Formula.Invalid | Formula.Unsupported refusal) {
      return Optional.empty();
    }
  }
}
