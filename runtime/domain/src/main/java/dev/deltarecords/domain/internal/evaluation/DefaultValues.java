package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which constants Spark takes as a column's default. The rule is not that of an assignment: a type
 * that widens to the column's always passes, and another passes if its value converts.
 */
final class DefaultValues {
  private DefaultValues() {}

  static boolean needsNoConversion(Type from, DataType column) {
    return widens(from, Type.of(column)) && !(column instanceof CharType);
  }

  /** Says why a constant that needs a conversion does not get it, if it does not. */
  static Optional<String> misfit(Term constant, DataType column) {
    Type from = constant.type();
    Type to = Type.of(column);
    if (from.isIntegral() && to.is(Kind.BINARY)) {
      throw new Unsupported("an integer as BINARY");
    }

    try {

      Object value = Assignment.of(constant, column).value();
      if (value == null) {
        return Optional.of("Spark does not take this null as a default of " + column.ddl() + ".");
      }
      return to.isNested()
          ? Optional.of("Spark does not narrow a default of " + from + " to " + to + ".")
          : Optional.empty();
    } catch (Invalid | Failure e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static boolean widens(Type from, Type to) {
    if (from.equals(to) || from.is(Kind.VOID)) {
      return true;
    }
    if (from.isNested() || to.isNested()) {
      return from.kind() == to.kind()
          && from.parts().size() == to.parts().size()
          && IntStream.range(0, to.parts().size()).allMatch(i -> widens(from.part(i), to.part(i)));
    }
    if (from.is(Kind.DECIMAL) && to.isIntegral()) {
      return from.scale() == 0 && from.precision() < to.asDecimal().precision();
    }
    if (from.isNumeric() && to.is(Kind.DECIMAL)) {
      return !from.isFloating()
          && from.scale() <= to.scale()
          && from.asDecimal().wholeDigits() <= to.wholeDigits();
    }
    if (from.isNumeric() && to.isNumeric()) {
      return !from.is(Kind.DECIMAL) && from.kind().compareTo(to.kind()) < 0;
    }
    return to.is(Kind.STRING)
        || (from.isDatetime() && to.isDatetime() && !to.is(Kind.DATE))
        || Set.of(from.kind(), to.kind()).equals(Set.of(Kind.BIGINT, Kind.TIMESTAMP));
  }
}
