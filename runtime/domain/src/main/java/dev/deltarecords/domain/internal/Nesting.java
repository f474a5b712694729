package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import java.util.List;

/** Views what lies inside a type as columns, so that one walk serves structs, arrays and maps. */
public final class Nesting {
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
}
