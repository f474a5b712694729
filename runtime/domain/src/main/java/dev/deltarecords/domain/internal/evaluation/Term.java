package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An analysed expression: its type, and the code that computes it. All choices that depend on types
 * are made when a term is built, and a term that reads no column is computed then too.
 *
 * @param hasFailingConstant whether some part fails whatever the row, such as {@code 1 / 0}
 */
record Term(Type type, Code code, Origin origin, boolean hasFailingConstant) {
  enum Origin {
    /** Written as a constant. Spark types some of these more narrowly than other constants. */
    LITERAL,
    CONSTANT,
    /** A {@code CHAR} column, which Spark pads for comparisons. */
    CHAR_COLUMN,
    ROW
  }

  interface Code {
    @Nullable Object on(@Nullable Object[] row);
  }

  interface Unary<A> {
    @Nullable Object apply(A value);
  }

  interface Binary<A, B> {
    @Nullable Object apply(A first, B second);
  }

  interface Ternary<A, B, C> {
    @Nullable Object apply(A first, B second, C third);
  }

  private static final Object[] NO_ROW = {};

  static Term literal(Type type, @Nullable Object value) {
    return new Term(type, row -> value, Origin.LITERAL, false);
  }

  static Term constant(Type type, @Nullable Object value) {
    return new Term(type, row -> value, Origin.CONSTANT, false);
  }

  /** Returns a term whose code reads the row through {@code inputs} alone. */
  static Term of(Type type, List<Term> inputs, Code code) {
    boolean failing = inputs.stream().anyMatch(Term::hasFailingConstant);
    boolean constant = inputs.stream().allMatch(Term::isConstant);
    if (type.is(Kind.VOID) && (failing || !constant)) {
      // Spark computes it in some places, and in others puts a plain NULL in its stead.
      throw new Unsupported("a computation whose result is always an untyped NULL");
    }
    if (!constant) {
      return new Term(type, code, Origin.ROW, failing);
    }
    try {
      Object value = code.on(NO_ROW);
      return new Term(type, row -> value, Origin.CONSTANT, failing);
    } catch (Failure e) {
      // It may stand in a branch that no row takes.
      return new Term(type, code, Origin.CONSTANT, true);
    }
  }

  /** Applies a function to two values. Like Spark, it stops with null at the first null. */
  @SuppressWarnings("unchecked")
  static <A, B> Term of(Type type, Term first, Term second, Binary<A, B> function) {
    Code left = first.code;
    Code right = second.code;
    return of(
        type,
        List.of(first, second),
        row -> {
          Object a = left.on(row);
          Object b = a == null ? null : right.on(row);
          return a == null || b == null ? null : function.apply((A) a, (B) b);
        });
  }

  /** Applies a function to three values, and stops with null at the first null. */
  @SuppressWarnings("unchecked")
  static <A, B, C> Term of(
      Type type, Term first, Term second, Term third, Ternary<A, B, C> function) {
    return of(
        type,
        List.of(first, second, third),
        row -> {
          Object a = first.on(row);
          Object b = a == null ? null : second.on(row);
          Object c = b == null ? null : third.on(row);
          return a == null || b == null || c == null ? null : function.apply((A) a, (B) b, (C) c);
        });
  }

  /** Applies a function to this term's value, unless that is null. */
  @SuppressWarnings("unchecked")
  <A> Term map(Type result, Unary<A> function) {
    return of(
        result,
        List.of(this),
        row -> {
          Object value = code.on(row);
          return value == null ? null : function.apply((A) value);
        });
  }

  @Nullable Object on(@Nullable Object[] row) {
    return code.on(row);
  }

  boolean is(Kind kind) {
    return type.is(kind);
  }

  boolean isLiteral() {
    return origin == Origin.LITERAL;
  }

  boolean isConstant() {
    return isLiteral() || origin == Origin.CONSTANT;
  }

  /** Returns the value of a constant term. */
  @Nullable Object value() {
    return code.on(NO_ROW);
  }

  /** Returns this term without the narrower typing of a literal. */
  Term computed() {
    return isLiteral() ? constant(type, value()) : this;
  }

  /** Returns the value of an argument, such as a pattern, that must be known before any row is. */
  String constantText(String what) {
    if (isConstant() && !hasFailingConstant && is(Kind.STRING) && value() instanceof String text) {
      return text;
    }
    throw new Unsupported(what + " that is not constant text");
  }
}
