package dev.deltarecords.domain.internal.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.function.Function;

/** Casts to and from {@code STRING}. */
final class TextCasts {
  /** Beyond this, rounding a number such as 1e-999999999 would exhaust the memory. */
  private static final int MAX_SCALE = 10_000;

  private TextCasts() {}

  static Term.Unary<Object> printer(Type from) {
    return switch (from.kind()) {
      case DECIMAL -> value -> ((BigDecimal) value).toPlainString();
      case BINARY -> value -> decode((byte[]) value);
      case TIMESTAMP -> value -> DateText.print(LocalDateTime.ofInstant((Instant) value, UTC));
      case TIMESTAMP_NTZ -> value -> DateText.print((LocalDateTime) value);
      default -> Object::toString;
    };
  }

  static Term.Unary<String> reader(Type to) {
    return switch (to.kind()) {
      case BOOLEAN -> TextCasts::truth;
      case FLOAT -> text -> floating(text, to, Float::valueOf);
      case DOUBLE -> text -> floating(text, to, Double::valueOf);
      case DECIMAL -> text -> decimal(text, to);
      case BINARY -> text -> text.getBytes(UTF_8);
      case DATE -> DateText::date;
      case TIMESTAMP -> DateText::timestamp;
      case TIMESTAMP_NTZ -> DateText::local;
      default -> {
        Numbers.Narrowing narrowing = Numbers.narrowing(to);
        yield text -> narrowing.apply(whole(text, to));
      }
    };
  }

  /** Removes ASCII spaces and control characters from both ends. */
  static String stripped(String text) {
    return Text.trim(text, c -> c <= ' ' || c == 0x7f, Text.Side.BOTH);
  }

  private static String decode(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
      throw new Unsupported("text from bytes that are not UTF-8");
    }
    return text;
  }

  private static boolean truth(String text) {
    return switch (Names.lower(stripped(text))) {
      case "t", "true", "y", "yes", "1" -> true;
      case "f", "false", "n", "no", "0" -> false;
      default -> throw Casts.malformed(text, Type.BOOLEAN);
    };
  }

  private static long whole(String text, Type to) {
    // Java would read the digits of every script.
    if (!Text.isAscii(text)) {
      throw Casts.malformed(text, to);
    }
    try {
      return Long.parseLong(stripped(text));
    } catch (NumberFormatException e) {
      throw Casts.malformed(text, to);
    }
  }

  private static Object floating(String text, Type to, Function<String, Object> parser) {
    try {
      return parser.apply(text);
    } catch (NumberFormatException e) {
      return parser.apply(
          switch (Names.lower(text.trim())) {
            case "inf", "+inf", "infinity", "+infinity" -> "Infinity";
            case "-inf", "-infinity" -> "-Infinity";
            case "nan" -> "NaN";
            default -> throw Casts.malformed(text, to);
          });
    }
  }

  private static BigDecimal decimal(String text, Type to) {
    BigDecimal value;
    try {
      value = new BigDecimal(text.trim());
    } catch (NumberFormatException e) {
      throw Casts.malformed(text, to);
    }
    if (Math.abs((long) value.scale()) > MAX_SCALE) {
      throw new Unsupported("the number " + Text.shown(text));
    }
    if (value.precision() - value.scale() > Type.MAX_DIGITS) {
      throw Numbers.overflow(value, to);
    }
    return Numbers.fit(value, to);
  }
}
