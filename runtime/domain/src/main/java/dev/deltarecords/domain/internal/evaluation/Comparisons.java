package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Comparisons, and the forms that are made of them. */
final class Comparisons {
  private Comparisons() {}

  /**
   * Returns SQL's order, in which NaN is the greatest number and equals itself, and -0.0 equals
   * 0.0.
   */
  @SuppressWarnings("unchecked")
  static Comparator<Object> order(Type type) {
    return switch (type.kind()) {
      // Adding zero turns -0.0 into 0.0.
      case FLOAT, DOUBLE ->
          (a, b) ->
              Double.compare(((Number) a).doubleValue() + 0.0, ((Number) b).doubleValue() + 0.0);
      case STRING -> (a, b) -> Names.ORDER.compare((String) a, (String) b);
      case BINARY -> (a, b) -> Arrays.compareUnsigned((byte[]) a, (byte[]) b);
      case VARIANT, ARRAY, MAP, STRUCT -> throw new Unsupported("a comparison of " + type);
      default -> (a, b) -> ((Comparable<Object>) a).compareTo(b);
    };
  }

  static Term compare(String operator, Term left, Term right) {
    IntPredicate holds =
        switch (operator) {
          case "=", "==" -> order -> order == 0;
          case "!=", "<>" -> order -> order != 0;
          case "<" -> order -> order < 0;
          case "<=", "!>" -> order -> order <= 0;
          case ">" -> order -> order > 0;
          default -> order -> order >= 0;
        };
    boolean ordering = holds.test(-1) != holds.test(1);
    if (ordering && (isWholeAndFraction(left, right) || isWholeAndFraction(right, left))) {
      return Term.of(
          Type.BOOLEAN,
          exact(left),
          exact(right),
          (BigDecimal a, BigDecimal b) -> holds.test(a.compareTo(b)));
    }
    List<Term> both = pair(operator, left, right);
    Comparator<Object> order = order(both.get(0).type());
    return Term.of(
        Type.BOOLEAN, both.get(0), both.get(1), (a, b) -> holds.test(order.compare(a, b)));
  }

  /**
   * Spark orders an integer and a decimal literal exactly, with no common type that could round.
   */
  private static boolean isWholeAndFraction(Term whole, Term fraction) {
    if (!whole.type().isIntegral()
        || !fraction.isLiteral()
        || !(fraction.value() instanceof BigDecimal value)) {
      return false;
    }
    if (value.abs().compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
      throw new Unsupported("a comparison of an integer with a literal beyond BIGINT");
    }
    return true;
  }

  private static Term exact(Term number) {
    return Casts.cast(number, number.type().asDecimal());
  }

  /** {@code <=>}, for which null equals null. */
  static Term same(Term left, Term right) {
    List<Term> both = pair("<=>", left, right);
    Term first = both.get(0);
    Term second = both.get(1);
    Comparator<Object> order = order(first.type());
    return Term.of(
        Type.BOOLEAN,
        both,
        row -> {
          Object a = first.on(row);
          Object b = second.on(row);
          return a == null ? b == null : (b != null && order.compare(a, b) == 0);
        });
  }

  static Term between(Term value, Term low, Term high) {
    return Logic.and(
        List.of(compare(">=", value.computed(), low), compare("<=", value.computed(), high)));
  }

  static Term in(List<Term> operands) {
    List<Term> all = unify("IN", operands);
    Term subject = all.get(0);
    List<Term> items = all.subList(1, all.size());
    Comparator<Object> order = order(subject.type());
    if (subject.type().isHashable()
        && items.stream().allMatch(item -> item.isConstant() && !item.hasFailingConstant())) {
      Set<@Nullable Object> values = new HashSet<>();
      items.forEach(item -> values.add(item.value()));
      Boolean otherwise = values.contains(null) ? null : Boolean.FALSE;
      return subject.map(Type.BOOLEAN, value -> values.contains(value) ? Boolean.TRUE : otherwise);
    }
    return Term.of(
        Type.BOOLEAN,
        all,
        row -> {
          Object value = subject.on(row);
          if (value == null) {
            return null;
          }
          Boolean found = false;
          for (Term item : items) {
            Object candidate = item.on(row);
            if (candidate == null) {
              found = null;
            } else if (order.compare(value, candidate) == 0) {
              return true;
            }
          }
          return found;
        });
  }

  /** {@code greatest} for a sign of 1, and {@code least} for -1. Both skip nulls. */
  static Term extreme(Arguments call, int sign) {
    List<Term> terms = call.terms();
    // Unlike a comparison, these do not convert text.
    if (terms.stream().anyMatch(term -> term.is(Kind.STRING))
        && !terms.stream().allMatch(term -> term.is(Kind.STRING) || term.is(Kind.VOID))) {
      throw new Invalid(call.function() + " cannot mix STRING with other types");
    }
    List<Term> all = Coercion.unify(call.function(), terms);
    Comparator<Object> order = order(all.get(0).type());
    return Term.of(
        all.get(0).type(),
        all,
        row -> {
          Object best = null;
          for (Term term : all) {
            Object value = term.on(row);
            if (best == null
                || (value != null && Integer.signum(order.compare(value, best)) == sign)) {
              best = value;
            }
          }
          return best;
        });
  }

  private static List<Term> pair(String operator, Term left, Term right) {
    return unify(
        operator,
        List.of(Coercion.besideDecimal(left, right), Coercion.besideDecimal(right, left)));
  }

  private static List<Term> unify(String operator, List<Term> terms) {
    if (terms.stream().anyMatch(term -> term.origin() == Term.Origin.CHAR_COLUMN)) {
      throw new Unsupported("a comparison of a CHAR column");
    }
    return Coercion.unify(operator, terms);
  }
}
