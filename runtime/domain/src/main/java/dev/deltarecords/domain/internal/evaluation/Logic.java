package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Three-valued logic and conditionals. Each computes only the operands that it needs, in order. */
final class Logic {
  private Logic() {}

  static Term and(List<Term> operands) {
    return connect("AND", operands, false);
  }

  static Term or(List<Term> operands) {
    return connect("OR", operands, true);
  }

  private static Term connect(String operator, List<Term> operands, boolean decisive) {
    if (operands.stream()
        .anyMatch(operand -> operand.is(Kind.STRING) || operand.is(Kind.VARIANT))) {
      throw new Unsupported(operator + " on text or a variant");
    }
    List<Term> terms =
        operands.stream()
            .map(operand -> Coercion.argument(operator, operand, Type.BOOLEAN))
            .toList();
    return Term.of(
        Type.BOOLEAN,
        terms,
        row -> {
          Boolean result = !decisive;
          for (Term term : terms) {
            Object value = term.on(row);
            if (value == null) {
              result = null;
            } else if ((Boolean) value == decisive) {
              return decisive;
            }
          }
          return result;
        });
  }

  static Term not(Term operand) {
    return Coercion.argument("NOT", operand, Type.BOOLEAN)
        .map(Type.BOOLEAN, (Boolean value) -> !value);
  }

  static Term isNull(Term operand) {
    return Term.of(Type.BOOLEAN, List.of(operand), row -> operand.on(row) == null);
  }

  /** On other types than BOOLEAN, Spark takes a column and refuses a literal. */
  static Term isUnknown(Term operand) {
    if (!operand.is(Kind.BOOLEAN) && !operand.is(Kind.VOID)) {
      throw new Unsupported("IS UNKNOWN on " + operand.type());
    }
    return isNull(operand);
  }

  /** {@code CASE}, whose branches are each {@code WHEN} followed by its {@code THEN}. */
  static Term choice(Optional<Term> subject, List<Term> branches, Optional<Term> otherwise) {
    List<Term> conditions = new ArrayList<>();
    List<Term> results = new ArrayList<>();
    for (int i = 0; i < branches.size(); i += 2) {
      Term when = branches.get(i);
      conditions.add(subject.map(value -> Comparisons.compare("=", value, when)).orElse(when));
      results.add(branches.get(i + 1));
    }
    results.add(otherwise.orElse(Term.literal(Type.VOID, null)));
    return firstThatHolds("CASE", conditions, results);
  }

  static Term ifElse(Term condition, Term then, Term otherwise) {
    Term test = condition.is(Kind.VOID) ? Casts.cast(condition, Type.BOOLEAN) : condition;
    return firstThatHolds("if", List.of(test), List.of(then, otherwise));
  }

  private static Term firstThatHolds(String what, List<Term> conditions, List<Term> written) {
    for (Term condition : conditions) {
      if (!condition.is(Kind.BOOLEAN)) {
        throw new Invalid("A condition of " + what + " must be BOOLEAN, not " + condition.type());
      }
    }
    List<Term> results = Coercion.unify(what, written);
    return Term.of(
        results.get(0).type(),
        Stream.concat(conditions.stream(), results.stream()).toList(),
        row -> {
          int taken = 0;
          while (taken < conditions.size() && !Boolean.TRUE.equals(conditions.get(taken).on(row))) {
            taken++;
          }
          return results.get(taken).on(row);
        });
  }

  static Term coalesce(Arguments call) {
    List<Term> terms = Coercion.unify(call.function(), call.terms());
    return Term.of(
        terms.get(0).type(),
        terms,
        row -> {
          for (Term term : terms) {
            Object value = term.on(row);
            if (value != null) {
              return value;
            }
          }
          return null;
        });
  }

  static Term nullIf(Term value, Term other) {
    return ifElse(
        Comparisons.compare("=", value.computed(), other), Term.literal(Type.VOID, null), value);
  }
}
