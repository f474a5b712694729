package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.function.Function;
import java.util.stream.IntStream;

/** {@code CAST} and {@code TRY_CAST}, under ANSI rules. */
final class Casts {
  private Casts() {}

  static Term cast(Term term, Type to) {
    return term.type().equals(to) ? term.computed() : term.map(to, conversion(term.type(), to));
  }

  /** Only the conversion's own failure becomes null, not one inside its operand. */
  static Term tryCast(Term term, Type to) {
    if (to.isNested()) {
      throw new Unsupported("try_cast to " + to);
    }
    Term.Unary<Object> conversion = conversion(term.type(), to);
    return term.map(
        to,
        value -> {
          try {
            return conversion.apply(value);
          } catch (Failure e) {
            return null;
          }
        });
  }

  /** Returns what converts a value that is not null. */
  static Term.Unary<Object> conversion(Type from, Type to) {
    if (from.equals(to) || from.is(Kind.VOID)) {
      return value -> value;
    }
    if (from.is(Kind.VARIANT) || to.is(Kind.VARIANT) || (from.isNested() && to.is(Kind.STRING))) {
      throw new Unsupported("a cast from " + from + " to " + to);
    }
    if (from.isNested() || to.isNested()) {
      return nested(from, to);
    }
    if (to.is(Kind.STRING)) {
      return TextCasts.printer(from);
    }
    if (from.is(Kind.STRING)) {
      Term.Unary<String> reader = TextCasts.reader(to);
      return value -> reader.apply((String) value);
    }
    if (from.isDatetime() && to.isDatetime()) {
      Function<Object, LocalDateTime> read = Times.reader(from);
      Function<LocalDateTime, Object> write = Times.writer(to);
      return value -> write.apply(read.apply(value));
    }
    if (from.isNumeric()) {
      return fromNumber(from, to);
    }
    if (from.is(Kind.BOOLEAN) && to.isNumeric()) {
      Term.Unary<Object> number = fromNumber(Type.INT, to);
      return value -> number.apply((Boolean) value ? 1 : 0);
    }
    if (from.is(Kind.TIMESTAMP) && to.isIntegral()) {
      Numbers.Narrowing narrowing = Numbers.narrowing(to);
      return value -> narrowing.apply(((Instant) value).getEpochSecond());
    }
    if (from.is(Kind.TIMESTAMP) && to.isNumeric()) {
      Term.Unary<Object> number = fromNumber(Type.DOUBLE, to);
      return value -> number.apply(Times.micros((Instant) value) / 1e6);
    }
    throw refusal(from, to);
  }

  private static Term.Unary<Object> fromNumber(Type from, Type to) {
    if (to.isIntegral()) {
      Numbers.Narrowing narrowing = Numbers.narrowing(to);
      if (from.is(Kind.DECIMAL)) {
        return to.is(Kind.BIGINT)
            ? value -> Numbers.whole((BigDecimal) value)
            : value -> narrowing.apply(Numbers.smallWhole((BigDecimal) value));
      }
      return from.isFloating()
          ? value -> narrowing.apply(Numbers.whole(((Number) value).doubleValue()))
          : value -> narrowing.apply(((Number) value).longValue());
    }
    return switch (to.kind()) {
      case BOOLEAN -> value -> ((Number) value).doubleValue() != 0;
      case FLOAT -> value -> ((Number) value).floatValue();
      case DOUBLE -> value -> ((Number) value).doubleValue();
      case DECIMAL -> toDecimal(from, to);
      case TIMESTAMP -> toTimestamp(from);
      default -> throw refusal(from, to);
    };
  }

  private static Term.Unary<Object> toDecimal(Type from, Type to) {
    if (from.is(Kind.DECIMAL)) {
      return value -> Numbers.fit((BigDecimal) value, to);
    }
    if (from.isIntegral()) {
      return value -> Numbers.fit(BigDecimal.valueOf(((Number) value).longValue()), to);
    }
    return value -> {
      double number = ((Number) value).doubleValue();
      // Even in ANSI mode, NaN and the infinities become null.
      return Double.isFinite(number) ? Numbers.fit(BigDecimal.valueOf(number), to) : null;
    };
  }

  /** A number counts seconds since 1970. */
  private static Term.Unary<Object> toTimestamp(Type from) {
    if (from.isFloating()) {
      return value -> Times.instant(Numbers.whole(((Number) value).doubleValue() * 1e6));
    }
    return value -> {
      BigDecimal seconds =
          value instanceof BigDecimal exact
              ? Numbers.unrounded(exact, "a cast to TIMESTAMP")
              : BigDecimal.valueOf(((Number) value).longValue());
      BigInteger micros = seconds.movePointRight(6).toBigInteger();
      if (micros.bitLength() >= Long.SIZE) {
        throw Times.outOfRange();
      }
      return Times.instant(micros.longValue());
    };
  }

  private static Term.Unary<Object> nested(Type from, Type to) {
    if (from.kind() != to.kind() || from.parts().size() != to.parts().size()) {
      throw refusal(from, to);
    }
    // Converted keys could collide, which Spark does not check.
    if (from.is(Kind.MAP) && !from.part(0).equals(to.part(0)) && !from.part(0).is(Kind.VOID)) {
      throw new Unsupported("a cast of a map's keys");
    }
    return Containers.converting(
        from.kind(),
        IntStream.range(0, from.parts().size())
            .mapToObj(i -> conversion(from.part(i), to.part(i)))
            .toList());
  }

  private static Invalid refusal(Type from, Type to) {
    return new Invalid(from + " cannot be cast to " + to);
  }

  static Failure malformed(String text, Type to) {
    return new Failure(Text.shown(text) + " is not a valid " + to);
  }
}
