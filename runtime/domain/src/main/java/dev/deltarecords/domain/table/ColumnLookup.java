package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds columns and struct fields by name, ignoring case. */
final class ColumnLookup {
  private ColumnLookup() {}

  static Optional<Column> find(List<Column> columns, String name) {
    for (Column column : columns) {
      if (column.name().equals(name)) {
        return Optional.of(column);
      }
    }
    return columns.stream().filter(column -> Names.same(column.name(), name)).findFirst();
  }

  /** Follows a path through structs only. */
  static Optional<Column> find(List<Column> columns, ColumnPath path) {
    Optional<Column> found = find(columns, path.column());
    for (String part : path.parts().subList(1, path.parts().size())) {
      found = found.flatMap(outer -> find(fields(outer), part));
    }
    return found;
  }

  /** Returns the column's own spelling of a name, or the name itself if there is no such column. */
  static String spelling(List<Column> columns, String name) {
    return find(columns, name).map(Column::name).orElse(name);
  }

  /** Reads dotted text as a path in the columns' own spelling. Names may hold dots themselves. */
  static Optional<ColumnPath> resolve(List<Column> columns, String dotted) {
    Optional<Column> whole = find(columns, dotted);
    if (whole.isPresent()) {
      return Optional.of(ColumnPath.of(whole.get().name()));
    }
    for (int dot = dotted.indexOf('.'); dot >= 0; dot = dotted.indexOf('.', dot + 1)) {
      Optional<Column> outer = find(columns, dotted.substring(0, dot));
      Optional<ColumnPath> inner =
          outer.isEmpty()
              ? Optional.empty()
              : resolve(fields(outer.get()), dotted.substring(dot + 1));
      if (inner.isPresent()) {
        List<String> parts = new ArrayList<>(List.of(outer.orElseThrow().name()));
        parts.addAll(inner.get().parts());
        return Optional.of(new ColumnPath(parts));
      }
    }
    return Optional.empty();
  }

  static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }

  private static List<Column> fields(Column column) {
    return column.type() instanceof StructType struct
        ? struct.fields().stream().map(Column::of).toList()
        : List.of();
  }
}
