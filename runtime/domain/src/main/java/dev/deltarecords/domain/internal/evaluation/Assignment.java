package dev.deltarecords.domain.internal.evaluation;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts a value for the column that stores it. This allows fewer conversions than a cast does.
 */
final class Assignment {
  private Assignment() {}

  static Term of(Term term, DataType column) {
    Type to = Type.of(column);
    return term.map(
        to,
        isReadAs(term, to) ? Casts.conversion(term.type(), to) : conversion(term.type(), column));
  }

  /**
   * Spark casts a constant default that it would refuse to store, unless either side is a boolean.
   */
  private static boolean isReadAs(Term term, Type to) {
    return term.isConstant()
        && !Coercion.isStorable(term.type(), to)
        && Stream.of(term.type(), to).noneMatch(type -> type.isNested() || type.is(Kind.BOOLEAN));
  }

  private static Term.Unary<Object> conversion(Type from, DataType column) {
    Type to = Type.of(column);
    if (from.is(Kind.VOID)) {
      return value -> value;
    }
    if (from.kind() == to.kind() && to.isNested()) {
      return nested(from, to, column);
    }
    if (!Coercion.isStorable(from, to) && !to.is(Kind.VARIANT) && !from.is(Kind.VARIANT)) {
      throw refusal(from, to);
    }
    Term.Unary<Object> cast = Casts.conversion(from, to);
    return column instanceof CharType text
        ? value -> fit((String) requireNonNull(cast.apply(value)), text)
        : cast;
  }

  private static Term.Unary<Object> nested(Type from, Type to, DataType column) {
    // Some statements match fields by name, and others by position.
    if (!Names.lower(from.names()).equals(Names.lower(to.names()))) {
      throw new Unsupported("the assignment of " + from + " to " + to);
    }
    if (from.is(Kind.MAP) && !from.part(0).equals(to.part(0)) && !from.part(0).is(Kind.VOID)) {
      throw new Unsupported("a cast of a map's keys");
    }
    List<DataType> parts = parts(column);
    Term.Unary<Object> copy =
        Containers.converting(
            to.kind(),
            IntStream.range(0, parts.size())
                .mapToObj(i -> conversion(from.part(i), parts.get(i)))
                .toList());
    if (!(column instanceof StructType struct)) {
      return copy;
    }
    return value -> {
      @Nullable Object[] fields = (Object[]) requireNonNull(copy.apply(value));
      for (int i = 0; i < fields.length; i++) {
        if (fields[i] == null && !struct.fields().get(i).nullable()) {
          throw new Failure(
              "The field \"" + to.names().get(i) + "\" is NOT NULL, but its value is null");
        }
      }
      return fields;
    };
  }

  /** Only spaces may be cut off. */
  private static String fit(String text, CharType type) {
    if (Text.length(text) <= type.length()) {
      return type.varying() ? text : Text.padTo(text, type.length());
    }
    if (Text.length(Text.trim(text, c -> c == ' ', Text.Side.END)) > type.length()) {
      throw new Failure(Text.shown(text) + " is too long for " + type.ddl());
    }
    return Text.substring(text, 1, type.length());
  }

  /**
   * Whether something inside the type is {@code NOT NULL} or has a length. A {@link Type} keeps
   * neither.
   */
  static boolean constrainsItsParts(DataType type) {
    return (type instanceof StructType struct
            && !struct.fields().stream().allMatch(StructField::nullable))
        || parts(type).stream()
            .anyMatch(part -> part instanceof CharType || constrainsItsParts(part));
  }

  private static List<DataType> parts(DataType type) {
    return Nesting.inside(type).stream().map(Column::type).toList();
  }

  private static Invalid refusal(Type from, Type to) {
    return new Invalid(from + " cannot be stored in a column of " + to + " without a cast");
  }
}
