package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.util.List;

/** Spark's ANSI rules for the casts that an expression does not spell out. */
final class Coercion {
  private Coercion() {}

  /** Casts terms to the one type that holds them all. Spark finds it from left to right. */
  static List<Term> unify(String what, List<Term> terms) {
    Type common = Type.VOID;
    for (Term term : terms) {
      common = wider(what, common, term.type());
    }
    Type type = common;
    return terms.stream().map(term -> Casts.cast(term, type)).toList();
  }

  static Type wider(String what, Type left, Type right) {
    if (left.equals(right) || right.is(Kind.VOID)) {
      return left;
    }
    if (left.is(Kind.VOID)) {
      return right;
    }
    if (left.isNumeric() && right.isNumeric()) {
      return widerNumber(left, right);
    }
    if (left.isDatetime() && right.isDatetime()) {
      return later(left, right);
    }
    if (left.is(Kind.ARRAY) && right.is(Kind.ARRAY)) {
      return Type.array(wider(what, left.part(0), right.part(0)));
    }
    if (left.kind() == right.kind() || left.is(Kind.VARIANT) || right.is(Kind.VARIANT)) {
      if (left.is(Kind.MAP) && right.is(Kind.MAP) && left.part(0).equals(right.part(0))) {
        return Type.map(left.part(0), wider(what, left.part(1), right.part(1)));
      }
      throw new Unsupported(what + " on " + left + " and " + right);
    }
    Type other = left.is(Kind.STRING) ? right : left;
    if ((left.is(Kind.STRING) || right.is(Kind.STRING)) && !other.isNested()) {
      return other.isIntegral() ? Type.BIGINT : other.isNumeric() ? Type.DOUBLE : other;
    }
    throw mismatch(what, left, right);
  }

  private static Type widerNumber(Type left, Type right) {
    if (left.isFloating() || right.isFloating()) {
      return Type.DOUBLE;
    }
    if (left.isIntegral() && right.isIntegral()) {
      return later(left, right);
    }
    // Where both do not fit, the digits after the point give way.
    int whole = Math.max(left.asDecimal().wholeDigits(), right.asDecimal().wholeDigits());
    int scale = Math.min(Math.max(left.scale(), right.scale()), Type.MAX_DIGITS - whole);
    return Type.decimal(whole + scale, scale);
  }

  private static Type later(Type left, Type right) {
    return left.kind().compareTo(right.kind()) < 0 ? right : left;
  }

  /**
   * Beside a decimal, an integer literal counts only the digits that it has: 12 is a DECIMAL(2,0).
   */
  static Term besideDecimal(Term term, Term other) {
    if (!other.is(Kind.DECIMAL) || !term.type().isIntegral()) {
      return term;
    }
    if (term.isLiteral() && !term.is(Kind.TINYINT) && term.value() instanceof Number number) {
      return Casts.cast(term, Type.decimal(BigDecimal.valueOf(number.longValue()).precision(), 0));
    }
    return Casts.cast(term, term.type().asDecimal());
  }

  /** Casts an argument to the plain type that a function takes. */
  static Term argument(String function, Term term, Type wanted) {
    if (!term.is(Kind.STRING) && !isStorable(term.type(), wanted)) {
      throw new Invalid(function + " takes " + wanted + ", not " + term.type());
    }
    return Casts.cast(term, wanted);
  }

  /** Casts an argument of a function that takes any number. */
  static Term number(String function, Term term) {
    return term.type().isNumeric() ? term : argument(function, term, Type.DOUBLE);
  }

  /** Whether Spark stores a value of one type in a column of a plain type. */
  static boolean isStorable(Type from, Type to) {
    return from.equals(to)
        || from.is(Kind.VOID)
        || (from.isNumeric() && to.isNumeric())
        || (from.isDatetime() && to.isDatetime())
        || (to.is(Kind.STRING) && !from.isNested());
  }

  static Invalid mismatch(String what, Type left, Type right) {
    return new Invalid(what + " cannot take " + left + " and " + right);
  }
}
