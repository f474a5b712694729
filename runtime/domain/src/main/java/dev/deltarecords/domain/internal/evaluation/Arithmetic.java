package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** Signs, sums, products and bitwise operators. */
final class Arithmetic {
  /** The fewest digits after the point that Spark keeps when a result has too many in all. */
  static final int MIN_SCALE = 6;

  /** Two operands of one numeric type, or two decimals, which each keep their own. */
  record Operands(Term left, Term right) {
    static Operands of(String operator, Term first, Term second) {
      Term left = Coercion.besideDecimal(first, second);
      Term right = Coercion.besideDecimal(second, first);
      if (left.is(Kind.DECIMAL) && right.is(Kind.DECIMAL)) {
        return new Operands(left, right);
      }
      Type wider = Coercion.wider(operator, left.type(), right.type());
      Type type = wider.is(Kind.VOID) ? Type.DOUBLE : wider;
      if (!type.isNumeric()) {
        throw Coercion.mismatch(operator, first.type(), second.type());
      }
      return new Operands(Casts.cast(left, type), Casts.cast(right, type));
    }

    Type type() {
      return left.type();
    }

    int scale() {
      return Math.max(left.type().scale(), right.type().scale());
    }
  }

  private Arithmetic() {}

  static Term sign(String operator, Term operand) {
    Term number = Coercion.number(operator, operand);
    Type type = number.type();
    if (operator.equals("+")) {
      return number.computed();
    }
    return switch (type.kind()) {
      case DECIMAL -> number.map(type, Numbers::negate);
      case FLOAT -> number.map(type, (Float value) -> -value);
      case DOUBLE -> number.map(type, (Double value) -> -value);
      default ->
          whole(
              new Operands(Casts.cast(Term.constant(Type.INT, 0), type), number),
              Math::subtractExact);
    };
  }

  static Term add(Term left, Term right) {
    Operands both = Operands.of("+", left, right);
    return both.type().is(Kind.DECIMAL)
        ? decimal(both, sumType(both), BigDecimal::add)
        : plain(both, Math::addExact, Double::sum);
  }

  static Term subtract(Term left, Term right) {
    Operands both = Operands.of("-", left, right);
    return both.type().is(Kind.DECIMAL)
        ? decimal(both, sumType(both), BigDecimal::subtract)
        : plain(both, Math::subtractExact, (a, b) -> a - b);
  }

  static Term multiply(Term left, Term right) {
    Operands both = Operands.of("*", left, right);
    if (!both.type().is(Kind.DECIMAL)) {
      return plain(both, Math::multiplyExact, (a, b) -> a * b);
    }
    Type first = both.left.type();
    Type second = both.right.type();
    return decimal(
        both,
        resultType(first.wholeDigits() + second.wholeDigits() + 1, first.scale() + second.scale()),
        BigDecimal::multiply);
  }

  static Term bitwise(String operator, Term left, Term right) {
    if (left.is(Kind.VOID) && right.is(Kind.VOID)) {
      throw new Unsupported("NULL " + operator + " NULL");
    }
    Operands both = Operands.of(operator, left, right);
    if (!both.type().isIntegral()) {
      throw Coercion.mismatch(operator, left.type(), right.type());
    }
    return whole(
        both,
        switch (operator) {
          case "&" -> (a, b) -> a & b;
          case "|" -> (a, b) -> a | b;
          default -> (a, b) -> a ^ b;
        });
  }

  private static Type sumType(Operands both) {
    return resultType(
        Math.max(both.left.type().wholeDigits(), both.right.type().wholeDigits()) + 1,
        both.scale());
  }

  /** Returns the type of a result that needs these digits before and after the point. */
  static Type resultType(int whole, int scale) {
    if (whole + scale <= Type.MAX_DIGITS) {
      return Type.decimal(whole + scale, scale);
    }
    return Type.decimal(
        Type.MAX_DIGITS, Math.max(Type.MAX_DIGITS - whole, Math.min(scale, MIN_SCALE)));
  }

  private static Term decimal(Operands both, Type type, BinaryOperator<BigDecimal> operator) {
    return Term.of(
        type,
        both.left,
        both.right,
        (BigDecimal a, BigDecimal b) -> Numbers.fit(operator.apply(a, b), type));
  }

  private static Term plain(
      Operands both, LongBinaryOperator exact, DoubleBinaryOperator floating) {
    return switch (both.type().kind()) {
      // A double has enough digits that rounding twice gives the float's own result.
      case FLOAT ->
          Term.of(
              Type.FLOAT,
              both.left,
              both.right,
              (Float a, Float b) -> (float) floating.applyAsDouble(a, b));
      case DOUBLE ->
          Term.of(
              Type.DOUBLE,
              both.left,
              both.right,
              (Double a, Double b) -> floating.applyAsDouble(a, b));
      default -> whole(both, exact);
    };
  }

  private static Term whole(Operands both, LongBinaryOperator exact) {
    Numbers.Narrowing narrowing = Numbers.narrowing(both.type());
    return Term.of(
        both.type(),
        both.left,
        both.right,
        (Number a, Number b) -> {
          try {
            return narrowing.apply(exact.applyAsLong(a.longValue(), b.longValue()));
          } catch (ArithmeticException e) {
            throw Numbers.overflow("The result", Type.BIGINT);
          }
        });
  }
}
