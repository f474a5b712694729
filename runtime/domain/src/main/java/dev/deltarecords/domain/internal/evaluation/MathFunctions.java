package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Functions of numbers. */
final class MathFunctions {
  private MathFunctions() {}

  static Term abs(Arguments call) {
    Term number = call.number(0);
    Type type = number.type();
    return switch (type.kind()) {
      case DECIMAL ->
          number.map(
              type, (BigDecimal value) -> value.signum() < 0 ? Numbers.negate(value) : value);
      case FLOAT -> number.map(type, (Float value) -> Math.abs(value));
      case DOUBLE -> number.map(type, (Double value) -> Math.abs(value));
      default -> {
        Numbers.Narrowing narrowing = Numbers.narrowing(type);
        yield number.map(
            type,
            (Number value) -> {
              if (value.longValue() == Long.MIN_VALUE) {
                throw Numbers.overflow("The result", type);
              }
              return narrowing.apply(Math.abs(value.longValue()));
            });
      }
    };
  }

  static Term round(Arguments call, RoundingMode mode) {
    Term number = call.number(0);
    Type type = number.type();
    int scale = call.literalInteger(1, 0);
    if (Math.abs((long) scale) >= Type.MAX_DIGITS) {
      throw call.unsupported("to " + scale + " places");
    }
    return switch (type.kind()) {
      case DECIMAL -> {
        int kept = Math.max(0, Math.min(type.scale(), scale));
        // Rounding up may add a digit.
        int whole = Math.max(type.wholeDigits(), -scale) + 1;
        Type result = Type.decimal(Math.min(whole + kept, Type.MAX_DIGITS), kept);
        yield number.map(
            result, (BigDecimal value) -> Numbers.fit(value.setScale(scale, mode), result));
      }
      case FLOAT ->
          number.map(
              type,
              (Float value) ->
                  Float.isFinite(value)
                      ? BigDecimal.valueOf(value.doubleValue()).setScale(scale, mode).floatValue()
                      : value);
      case DOUBLE ->
          number.map(
              type,
              (Double value) ->
                  Double.isFinite(value)
                      ? BigDecimal.valueOf(value).setScale(scale, mode).doubleValue()
                      : value);
      default -> {
        Numbers.Narrowing narrowing = Numbers.narrowing(type);
        yield number.map(
            type,
            (Number value) ->
                narrowing.apply(
                    Numbers.whole(BigDecimal.valueOf(value.longValue()).setScale(scale, mode))));
      }
    };
  }

  /**
   * {@code floor} and {@code ceil}. A double beyond BIGINT gives the nearest BIGINT, even in ANSI
   * mode.
   */
  static Term toWhole(Arguments call, RoundingMode mode, DoubleUnaryOperator onDouble) {
    Term number = call.number(0);
    Type type = number.type();
    if (type.is(Kind.DECIMAL)) {
      Type result = type.scale() == 0 ? type : Type.decimal(type.wholeDigits() + 1, 0);
      return number.map(result, (BigDecimal value) -> value.setScale(0, mode));
    }
    return type.isIntegral()
        ? Casts.cast(number, Type.BIGINT)
        : number.map(
            Type.BIGINT, (Number value) -> (long) onDouble.applyAsDouble(value.doubleValue()));
  }

  static Term onDouble(Arguments call, DoubleUnaryOperator function) {
    return call.as(0, Type.DOUBLE)
        .map(Type.DOUBLE, (Double value) -> function.applyAsDouble(value));
  }

  static Term logarithm(Arguments call, DoubleUnaryOperator function) {
    return call.as(0, Type.DOUBLE)
        .map(Type.DOUBLE, (Double value) -> value <= 0 ? null : function.applyAsDouble(value));
  }

  static Term power(Arguments call) {
    return Term.of(
        Type.DOUBLE,
        call.as(0, Type.DOUBLE),
        call.as(1, Type.DOUBLE),
        (Double a, Double b) -> StrictMath.pow(a, b));
  }

  /** Null is not NaN, so the answer is never null. */
  static Term isNan(Arguments call) {
    Term number = call.as(0, Type.DOUBLE);
    return Term.of(
        Type.BOOLEAN,
        List.of(number),
        row -> number.on(row) instanceof Double value && value.isNaN());
  }
}
