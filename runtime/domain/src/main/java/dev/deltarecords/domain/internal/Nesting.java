package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views what lies inside a type as columns, so that one walk serves structs, arrays and maps. */
public final class Nesting {
  /** How deep types may be nested. It is far beyond real schemas, and far within the stack. */
  public static final int MAX_DEPTH = 100;

  private Nesting() {}

  /**
   * Returns a struct's fields, an array's {@code element}, or a map's {@code key} and {@code
   * value}; nothing for other types.
   */
  public static List<Column> inside(DataType type) {
    if (type instanceof StructType struct) {
      return struct.fields().stream().map(Column::of).toList();
    }
    if (type instanceof ArrayType array) {
      return List.of(Column.of("element", array.element()));
    }
    if (type instanceof MapType map) {
      return List.of(Column.of("key", map.key()), Column.of("value", map.value()));
    }
    return List.of();
  }

  /** Whether both are structs, both arrays or both maps, so that their insides can be paired. */
  public static boolean sameKind(DataType left, DataType right) {
    return left.isNested() && left.getClass() == right.getClass();
  }

  /** Returns a type of the same kind that holds these in place of what {@link #inside} gave. */
  public static DataType holding(DataType type, List<Column> inner) {
    if (type instanceof StructType) {
      return new StructType(inner.stream().map(Column::toField).toList());
    }
    if (type instanceof ArrayType) {
      return new ArrayType(inner.get(0).type());
    }
    return type instanceof MapType ? new MapType(inner.get(0).type(), inner.get(1).type()) : type;
  }

  /** Changes a column and everything inside it, from the inside out. */
  public static Column mapAll(Column column, UnaryOperator<Column> change) {
    DataType type = column.type();
    return change.apply(
        type.isNested()
            ? column.withType(
                holding(type, inside(type).stream().map(inner -> mapAll(inner, change)).toList()))
            : column);
  }

  /** Whether a column, or anything inside it, passes a test. */
  public static boolean anyMatch(Column column, Predicate<Column> test) {
    return test.test(column)
        || inside(column.type()).stream().anyMatch(inner -> anyMatch(inner, test));
  }

  /**
   * Whether a record can declare a live type. It may have to leave out some of a struct's fields.
   */
  public static boolean isDeclarable(DataType type) {
    if (type instanceof StructType struct) {
      return struct.fields().stream().anyMatch(field -> isDeclarable(field.type()));
    }
    return !(type instanceof OpaqueType)
        && !(type instanceof MapType map && map.key() instanceof MapType)
        && inside(type).stream().allMatch(inner -> isDeclarable(inner.type()));
  }

  /**
   * Whether two types hold the same values. Inside a struct, an array or a map, only names and
   * types count, and no limits on text.
   */
  public static boolean holdSameValues(DataType left, DataType right) {
    return left.isNested() ? plain(left).hasStructureOf(plain(right)) : left.equals(right);
  }

  /** Returns a type as a cast can name it: with no comments, no NOT NULL and no limits on text. */
  public static DataType plain(DataType type) {
    return mapAll(
            Column.of("", type),
            each ->
                Column.of(
                    each.name(), each.type() instanceof CharType ? ScalarType.STRING : each.type()))
        .type();
  }
}
