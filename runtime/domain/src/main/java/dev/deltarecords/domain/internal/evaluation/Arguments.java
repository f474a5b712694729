package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.List;

/** The arguments of one call, each cast on request to what the function takes. */
record Arguments(String function, List<Term> terms) {
  int count() {
    return terms.size();
  }

  Term get(int index) {
    return terms.get(index);
  }

  Term as(int index, Type type) {
    return Coercion.argument(function, get(index), type);
  }

  Term text(int index) {
    return as(index, Type.STRING);
  }

  /** Returns an optional argument of text. */
  Term text(int index, String otherwise) {
    return index < count() ? text(index) : Term.literal(Type.STRING, otherwise);
  }

  /** Returns text for a function that has another meaning on bytes. */
  Term textNotBytes(int index) {
    if (get(index).is(Kind.BINARY)) {
      throw unsupported("on BINARY");
    }
    return text(index);
  }

  Term integer(int index) {
    return as(index, Type.INT);
  }

  Term date(int index) {
    return as(index, Type.DATE);
  }

  Term number(int index) {
    return Coercion.number(function, get(index));
  }

  String constantText(int index) {
    return get(index).constantText("an argument of " + function);
  }

  /** Returns an optional argument that must be written as an integer. */
  int literalInteger(int index, int otherwise) {
    if (index >= count()) {
      return otherwise;
    }
    if (get(index).isLiteral() && get(index).value() instanceof Integer value) {
      return value;
    }
    throw unsupported("with argument " + (index + 1) + " not an INT literal");
  }

  /** Stops at the longer forms of a function, which Spark has and the subset lacks. */
  Arguments atMost(int supported) {
    if (count() > supported) {
      throw unsupported("with " + count() + " arguments");
    }
    return this;
  }

  Unsupported unsupported(String detail) {
    return new Unsupported(function + " " + detail);
  }

  Invalid invalid(int index, String wanted) {
    return new Invalid(function + " takes " + wanted + ", not " + get(index).type());
  }
}
