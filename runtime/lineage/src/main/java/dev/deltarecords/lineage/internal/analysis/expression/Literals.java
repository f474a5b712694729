package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Constants, which the dump gives as text in Spark's internal units. */
public final class Literals {
  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final List<Map.Entry<String, Long>> TIME_UNITS =
      List.of(
          Map.entry("DAY", 86_400 * MICROS_PER_SECOND),
          Map.entry("HOUR", 3_600 * MICROS_PER_SECOND),
          Map.entry("MINUTE", 60 * MICROS_PER_SECOND));

  private Literals() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add((node, scope) -> Value.literal(text(node), node.field("dataType")), "Literal");
    // Its child only lends it a type.
    expressions.add(
        (node, scope) -> Value.literal("NULL", scope.argument(node, 0).type()), "TypedNullLiteral");
  }

  public static boolean isNull(Node expression) {
    return expression.is("Literal") && !expression.field("value").isTextual();
  }

  private static String text(Node literal) {
    if (isNull(literal)) {
      return "NULL";
    }
    String value = literal.text("value");
    String type = Types.name(literal.field("dataType"));
    if (type.startsWith("string") || type.contains("char(")) {
      return quoted(value);
    }
    try {
      return switch (type) {
        case "boolean" -> value.toUpperCase(Locale.ROOT);
        case "date" -> "DATE " + quoted(value);
        case "timestamp" -> "TIMESTAMP " + quoted(value);
        case "timestamp_ntz" -> "TIMESTAMP_NTZ " + quoted(localDateTime(Long.parseLong(value)));
        // The dump has only the byte array's address.
        case "binary" -> "X'…'";
        case "interval" -> "INTERVAL " + quoted(value);
        default -> type.startsWith("interval ") ? interval(Long.parseLong(value), type) : value;
      };
    } catch (NumberFormatException e) {
      return type.toUpperCase(Locale.ROOT) + " " + quoted(value);
    }
  }

  private static String interval(long amount, String type) {
    if (type.contains("year") || type.contains("month")) {
      return type.endsWith("year")
          ? interval(String.valueOf(amount / 12), "YEAR")
          : interval(String.valueOf(amount), "MONTH");
    }
    for (Map.Entry<String, Long> unit : TIME_UNITS) {
      if (type.toUpperCase(Locale.ROOT).endsWith(unit.getKey()) && amount % unit.getValue() == 0) {
        return interval(String.valueOf(amount / unit.getValue()), unit.getKey());
      }
    }
    return interval(BigDecimal.valueOf(amount, 6).stripTrailingZeros().toPlainString(), "SECOND");
  }

  private static String interval(String amount, String unit) {
    return "INTERVAL '" + amount + "' " + unit;
  }

  private static String localDateTime(long micros) {
    LocalDateTime time =
        LocalDateTime.ofEpochSecond(
            Math.floorDiv(micros, MICROS_PER_SECOND),
            (int) Math.floorMod(micros, MICROS_PER_SECOND) * 1_000,
            ZoneOffset.UTC);
    return time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
  }

  private static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }
}
