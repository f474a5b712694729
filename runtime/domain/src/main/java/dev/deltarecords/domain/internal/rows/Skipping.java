package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.internal.expression.Node;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells from the least and greatest values of a file's columns that none of its rows can pass a
 * filter.
 */
final class Skipping {
  private static final Map<String, String> MIRRORED =
      Map.of("=", "=", "==", "=", "<", ">", "<=", ">=", ">", "<", ">=", "<=");

  /** Says whether a file may hold a row that passes. A bound that is not known is null. */
  interface Test
      extends BiPredicate<
          Function<ColumnPath, @Nullable Object>, Function<ColumnPath, @Nullable Object>> {}

  private static final Test ALWAYS = all(List.of());

  private Skipping() {}

  /** What this does not understand skips nothing. */
  static Test of(Node node) {
    if (!(node instanceof Node.Operation operation)) {
      return ALWAYS;
    }
    List<Node> parts = operation.children();
    String operator = operation.operator();
    return switch (operator) {
      case "and" -> all(parts.stream().map(Skipping::of).toList());
      case "or" -> any(parts.stream().map(Skipping::of).toList());
      case "between" ->
          all(
              List.of(
                  comparison(parts.get(0), ">=", parts.get(1)),
                  comparison(parts.get(0), "<=", parts.get(2))));
      // One item of another type would change how all of them are compared.
      case "in" ->
          parts.stream()
                  .skip(1)
                  .allMatch(item -> !comparison(parts.get(0), "=", item).equals(ALWAYS))
              ? any(
                  parts.stream().skip(1).map(item -> comparison(parts.get(0), "=", item)).toList())
              : ALWAYS;
      default -> {
        String mirrored = MIRRORED.get(operator);
        yield mirrored == null
            ? ALWAYS
            : all(
                List.of(
                    comparison(parts.get(0), operator, parts.get(1)),
                    comparison(parts.get(1), mirrored, parts.get(0))));
      }
    };
  }

  private static Test all(List<Test> tests) {
    return (least, greatest) -> tests.stream().allMatch(test -> test.test(least, greatest));
  }

  private static Test any(List<Test> tests) {
    return (least, greatest) -> tests.stream().anyMatch(test -> test.test(least, greatest));
  }

  private static Test comparison(Node left, String operator, Node right) {
    Object constant = constant(right);
    if (constant == null
        || !(left instanceof Node.Reference column)
        || column.type().filter(type -> isOrdered(type, constant)).isEmpty()) {
      return ALWAYS;
    }
    return (least, greatest) -> {
      Object low = operator.startsWith(">") ? null : least.apply(column.path());
      Object high = operator.startsWith("<") ? null : greatest.apply(column.path());
      int strict = operator.contains("=") ? 0 : 1;
      return (low == null || compare(low, constant) + strict <= 0)
          && (high == null || compare(high, constant) - strict >= 0);
    };
  }

  private static @Nullable Object constant(Node node) {
    boolean negated =
        node instanceof Node.Operation minus
            && minus.operator().equals("-")
            && minus.children().size() == 1;
    return (negated ? node.children().get(0) : node) instanceof Node.Literal literal
            && !Names.lower(literal.sql()).startsWith("interval")
        ? Formula.of((negated ? "-" : "") + literal.sql(), List.of(), Clock.systemUTC())
            .evaluate(new Object[0])
        : null;
  }

  /** Floating point is left out for its NaN, and CHAR for its padding. */
  private static boolean isOrdered(DataType type, Object constant) {
    if (constant instanceof Number && !(constant instanceof Double || constant instanceof Float)) {
      return type instanceof DecimalType
          || List.of(ScalarType.TINYINT, ScalarType.SMALLINT, ScalarType.INT, ScalarType.BIGINT)
              .contains(type);
    }
    return (constant instanceof String
            && (type == ScalarType.STRING || (type instanceof CharType text && text.varying())))
        || (constant instanceof LocalDate && type == ScalarType.DATE)
        || (constant instanceof Instant && type == ScalarType.TIMESTAMP)
        || (constant instanceof LocalDateTime && type == ScalarType.TIMESTAMP_NTZ);
  }

  private static int compare(Object bound, Object constant) {
    if (bound instanceof String text) {
      return Names.ORDER.compare(text, (String) constant);
    } else if (bound instanceof LocalDate date) {
      return date.compareTo((LocalDate) constant);
    } else if (bound instanceof Instant time) {
      return time.compareTo((Instant) constant);
    } else if (bound instanceof LocalDateTime time) {
      return time.compareTo((LocalDateTime) constant);
    }
    return new BigDecimal(bound.toString()).compareTo(new BigDecimal(constant.toString()));
  }
}
