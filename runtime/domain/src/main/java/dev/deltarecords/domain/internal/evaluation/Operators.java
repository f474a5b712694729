package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.List;
import java.util.Locale;

/** Finds what each operator of the parser means. */
final class Operators {
  private Operators() {}

  static Term apply(String operator, List<Term> operands) {
    Term first = operands.get(0);
    return switch (operator) {
      case "and" -> Logic.and(operands);
      case "or" -> Logic.or(operands);
      case "not" -> Logic.not(first);
      case "is null" -> Logic.isNull(first);
      case "is unknown" -> Logic.isUnknown(first);
      case "is true", "is false" ->
          Comparisons.same(first, Term.literal(Type.BOOLEAN, operator.equals("is true")));
      case "<=>" -> Comparisons.same(first, operands.get(1));
      case "is distinct from" -> Logic.not(Comparisons.same(first, operands.get(1)));
      case "=", "==", "!=", "<>", "<", "<=", "!>", ">", ">=", "!<" ->
          Comparisons.compare(operator, first, operands.get(1));
      case "between" -> Comparisons.between(first, operands.get(1), operands.get(2));
      case "in" -> Comparisons.in(operands);
      case "like", "ilike" -> Patterns.like(new Arguments(operator, operands));
      case "rlike" -> Patterns.rlike(new Arguments(operator, operands));
      case "||" -> TextFunctions.concat(new Arguments(operator, operands));

      case "+", "-" ->
          operands.size() == 1
              ? Arithmetic.sign(operator, first)
              : sum(operator, first, operands.get(1));
      case "*" -> Arithmetic.multiply(first, operands.get(1));
      case "/" -> Division.divide(first, operands.get(1));
      case "%" -> Division.remainder(first, operands.get(1));
      case "div" -> Division.quotient(first, operands.get(1));
      case "&", "|", "^" -> Arithmetic.bitwise(operator, first, operands.get(1));
      default -> throw new Unsupported("the operator " + operator.toUpperCase(Locale.ROOT));
    };
  }

  private static Term sum(String operator, Term left, Term right) {
    boolean plus = operator.equals("+");
    if (left.is(Kind.DATE) && right.type().isNumeric()) {
      return DateFunctions.addDays(new Arguments(operator, List.of(left, right)), plus ? 1 : -1);
    }
    if (plus && right.is(Kind.DATE) && left.type().isNumeric()) {
      return sum(operator, right, left);
    }
    if ((left.type().isDatetime() || right.type().isDatetime())
        && !left.type().isNumeric()
        && !right.type().isNumeric()) {
      // The difference of two dates is an interval, which no column can hold.
      throw new Unsupported(left.type() + " " + operator + " " + right.type());
    }
    return plus ? Arithmetic.add(left, right) : Arithmetic.subtract(left, right);
  }
}
