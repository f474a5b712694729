package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Fits numbers to types, and fails as ANSI mode does where they do not fit. */
final class Numbers {
  /** Boxes a whole number as one integral type. */
  interface Narrowing {
    Object apply(long value);
  }

  private Numbers() {}

  static Narrowing narrowing(Type type) {
    return switch (type.kind()) {
      case TINYINT -> value -> (byte) within(value, Byte.MAX_VALUE, type);
      case SMALLINT -> value -> (short) within(value, Short.MAX_VALUE, type);
      case INT -> value -> (int) within(value, Integer.MAX_VALUE, type);
      default -> value -> value;
    };
  }

  private static long within(long value, long max, Type type) {
    if (value > max || value < -max - 1) {
      throw overflow(value, type);
    }
    return value;
  }

  /** Drops the fraction. */
  static long whole(BigDecimal value) {
    BigInteger whole = value.toBigInteger();
    if (whole.bitLength() >= Long.SIZE) {
      throw overflow(value, Type.BIGINT);
    }
    return whole.longValue();
  }

  /** Drops the fraction. Spark compares as doubles, so 2^63 passes as the largest BIGINT. */
  static long whole(double value) {
    if (Math.abs(value) <= 0x1p63) {
      return (long) value;
    }
    throw overflow(value, Type.BIGINT);
  }

  /**
   * Drops the fraction for a type below BIGINT. Spark may go through a double here, which can round
   * up.
   */
  static long smallWhole(BigDecimal value) {
    long whole = whole(value);
    if (Math.abs(value.doubleValue()) <= 0x1p32 && whole != (long) value.doubleValue()) {
      throw new Unsupported("a cast of " + value + " to an integer");
    }
    return whole;
  }

  static BigDecimal negate(BigDecimal value) {
    return unrounded(value, "a change of sign").negate();
  }

  /**
   * Guards the operations in which Spark rounds a decimal to 34 digits, by an accident of Scala's
   * arithmetic.
   */
  static BigDecimal unrounded(BigDecimal value, String operation) {
    if (value.round(MathContext.DECIMAL128).compareTo(value) != 0) {
      throw new Unsupported(operation + " of a decimal with more than 34 digits");
    }
    return value;
  }

  /** Rounds to a decimal type's scale. */
  static BigDecimal fit(BigDecimal value, Type type) {
    BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
    if (rounded.precision() > type.precision()) {
      throw overflow(value, type);
    }
    return rounded;
  }

  static Failure overflow(Object value, Type type) {
    return new Failure(value + " overflows " + type);
  }
}
