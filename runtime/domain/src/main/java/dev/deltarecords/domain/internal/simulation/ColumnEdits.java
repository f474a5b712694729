package dev.deltarecords.domain.internal.simulation;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits a list of columns at any depth, without changing the original. */
final class ColumnEdits {
  private ColumnEdits() {}

  static List<Column> replace(List<Column> columns, ColumnPath path, UnaryOperator<Column> change) {
    return atParent(columns, path.parts(), siblings -> named(siblings, path.name(), change));
  }

  static List<Column> append(List<Column> columns, ColumnPath path, Column column) {
    return atParent(
        columns,
        path.parts(),
        siblings -> Stream.concat(siblings.stream(), Stream.of(column)).toList());
  }

  static List<Column> remove(List<Column> columns, ColumnPath path) {
    return atParent(
        columns,
        path.parts(),
        siblings ->
            siblings.stream().filter(column -> !column.name().equals(path.name())).toList());
  }

  /** Returns a declared column as a catalog first stores it: without rename hints or tags. */
  static Column asStored(Column column) {
    return inside(column, inner -> inner.stream().map(ColumnEdits::asStored).toList())
        .withRenamedFrom("")
        .withTags(Map.of());
  }

  private static List<Column> atParent(
      List<Column> columns, List<String> path, UnaryOperator<List<Column>> change) {
    return path.size() == 1
        ? change.apply(columns)
        : named(
            columns,
            path.get(0),
            column ->
                inside(column, inner -> atParent(inner, path.subList(1, path.size()), change)));
  }

  private static List<Column> named(
      List<Column> columns, String name, UnaryOperator<Column> change) {
    return columns.stream()
        .map(column -> column.name().equals(name) ? change.apply(column) : column)
        .toList();
  }

  private static Column inside(Column column, UnaryOperator<List<Column>> change) {
    DataType type = column.type();
    if (!type.isNested()) {
      return column;
    }
    List<Column> inner = change.apply(Nesting.inside(type));
    if (type instanceof StructType) {
      return column.withType(new StructType(inner.stream().map(Column::toField).toList()));
    }
    return column.withType(
        type instanceof ArrayType
            ? new ArrayType(inner.get(0).type())
            : new MapType(inner.get(0).type(), inner.get(1).type()));
  }
}
