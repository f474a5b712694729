package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Arithmetic.Operands;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** {@code /}, {@code %}, {@code div} and {@code pmod}. */
final class Division {
  private Division() {}

  static Term divide(Term left, Term right) {
    Operands both = Operands.of("/", left, right);
    if (!both.type().is(Kind.DECIMAL) || left.is(Kind.VOID)) {
      Operands doubles =
          new Operands(Casts.cast(both.left(), Type.DOUBLE), Casts.cast(both.right(), Type.DOUBLE));
      return of(Type.DOUBLE, doubles, (Double a, Double b) -> a / b);
    }
    Type dividend = both.left().type();
    Type divisor = both.right().type();
    Type type =
        Arithmetic.resultType(
            dividend.wholeDigits() + divisor.scale(),
            Math.max(Arithmetic.MIN_SCALE, dividend.scale() + divisor.precision() + 1));
    return of(
        type,
        both,
        (BigDecimal a, BigDecimal b) ->
            Numbers.fit(a.divide(b, type.scale(), RoundingMode.HALF_UP), type));
  }

  static Term quotient(Term left, Term right) {
    Operands both =
        Operands.of(
            "div",
            left.is(Kind.VOID) && right.is(Kind.VOID) ? Casts.cast(left, Type.BIGINT) : left,
            right);
    if (both.type().isFloating()) {
      throw Coercion.mismatch("div", left.type(), right.type());
    }
    if (both.type().is(Kind.DECIMAL)) {
      return of(
          Type.BIGINT,
          both,
          (BigDecimal a, BigDecimal b) -> {
            BigInteger quotient = a.divideToIntegralValue(b).toBigInteger();
            if (quotient.bitLength() >= Long.SIZE) {
              throw new Unsupported("div with a result beyond BIGINT");
            }
            return quotient.longValue();
          });
    }
    return of(
        Type.BIGINT,
        both,
        (Number a, Number b) -> {
          if (a.longValue() == Long.MIN_VALUE && b.longValue() == -1) {
            throw Numbers.overflow("The result", Type.BIGINT);
          }
          return a.longValue() / b.longValue();
        });
  }

  static Term remainder(Term left, Term right) {
    Operands both = Operands.of("%", left, right);
    Type type = both.type();
    return switch (type.kind()) {
      case FLOAT -> of(type, both, (Float a, Float b) -> a % b);
      case DOUBLE -> of(type, both, (Double a, Double b) -> a % b);
      case DECIMAL -> decimalRemainder(both);
      default -> {
        Numbers.Narrowing narrowing = Numbers.narrowing(type);
        yield of(
            type, both, (Number a, Number b) -> narrowing.apply(a.longValue() % b.longValue()));
      }
    };
  }

  private static Term decimalRemainder(Operands both) {
    Type type =
        Arithmetic.resultType(
            Math.min(both.left().type().wholeDigits(), both.right().type().wholeDigits()),
            both.scale());
    return of(
        type,
        both,
        (BigDecimal a, BigDecimal b) -> {
          BigDecimal[] results = a.divideAndRemainder(b);
          if (results[0].precision() - results[0].scale() > Type.MAX_DIGITS) {
            throw new Unsupported("% with a quotient of more than 38 digits");
          }
          return Numbers.fit(results[1], type);
        });
  }

  static Term positiveRemainder(Term left, Term right) {
    Operands both = Operands.of("pmod", left, right);
    if (!both.type().isIntegral()) {
      throw new Unsupported("pmod on " + both.type());
    }
    Numbers.Narrowing narrowing = Numbers.narrowing(both.type());
    return of(
        both.type(),
        both,
        (Number a, Number b) -> {
          if (b.longValue() < 0) {
            throw new Unsupported("pmod with a negative divisor");
          }
          return narrowing.apply(Math.floorMod(a.longValue(), b.longValue()));
        });
  }

  /** Spark computes the divisor first, and a null dividend is null even over zero. */
  private static <N extends Number> Term of(Type type, Operands both, Term.Binary<N, N> operator) {
    return Term.of(
        type,
        both.right(),
        both.left(),
        (N divisor, N dividend) -> {
          if (divisor instanceof BigDecimal exact
              ? exact.signum() == 0
              : divisor.doubleValue() == 0) {
            throw new Failure("Division by zero");
          }
          return operator.apply(dividend, divisor);
        });
  }
}
