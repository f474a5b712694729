package dev.deltarecords.domain.internal.rows;

import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a column demands of a value, wherever the value comes from. */
final class Values {
  private Values() {}

  /** The message goes on from the row's position, which only the caller knows. */
  static IllegalArgumentException misfit(String path, String reason) {
    return new IllegalArgumentException("\"" + path + "\" " + reason);
  }

  static IllegalArgumentException missing(String path) {
    return misfit(path, "is null, but it is NOT NULL.");
  }

  /** Returns the text as the column holds it: a {@code CHAR} is padded with spaces. */
  static String fit(String text, CharType type, String path) {
    int length = text.codePointCount(0, text.length());
    if (length > type.length()) {
      throw misfit(
          path, "has " + length + " characters, which is too long for " + type.ddl() + ".");
    }
    return type.varying() ? text : text + " ".repeat(type.length() - length);
  }

  static BigDecimal fit(BigDecimal number, DecimalType type, String path) {
    // Both tests come first, since scaling a number with a huge exponent would not end.
    boolean fits =
        number.signum() == 0
            || ((long) number.precision() - number.scale() <= type.precision() - type.scale()
                && (number.scale() <= type.scale()
                    || number.stripTrailingZeros().scale() <= type.scale()));
    if (!fits) {
      throw misfit(
          path,
          "is "
              + number
              + ", which does not fit "
              + type.ddl()
              + ". Round it first, or widen the column.");
    }
    return number.setScale(type.scale(), RoundingMode.UNNECESSARY);
  }

  /** Whether SQL's {@code <=>} holds for two values of one type. */
  static boolean same(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Double || left instanceof Float) {
      return right instanceof Number other
          && (((Number) left).doubleValue() == other.doubleValue() || left.equals(other));
    } else if (left instanceof Object[] fields && right instanceof Object[] others) {
      return same(Arrays.asList(fields), Arrays.asList(others));
    } else if (left instanceof List<?> items && right instanceof List<?> others) {
      return items.size() == others.size()
          && IntStream.range(0, items.size()).allMatch(i -> same(items.get(i), others.get(i)));
    }
    return Objects.deepEquals(left, right);
  }
}
