package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads a declaration's {@code dropped}. An entry may call a struct by its old name or its new one:
 * if {@code address} is renamed to {@code home} in the same sync, {@code address.fax} and {@code
 * home.fax} both work.
 */
final class DropList {
  private final DesiredTable table;
  private final Set<String> entries;

  // So that a drop takes the same time however many columns and entries there are.
  private final Set<String> starts = new HashSet<>();
  private final Map<List<String>, Map<String, Column>> levels = new HashMap<>();

  DropList(DesiredTable table) {
    this.table = table;
    this.entries = Set.copyOf(Names.lower(table.dropped()));
    for (String entry : entries) {
      for (int dot = entry.indexOf('.'); dot >= 0; dot = entry.indexOf('.', dot + 1)) {
        starts.add(entry.substring(0, dot + 1));
      }
    }
  }

  /** Takes the path as it is after the renames around it. */
  boolean names(ColumnPath path) {
    if (entries.isEmpty()) {
      return false;
    }
    List<String> prefixes = List.of("");
    List<String> parts = Names.lower(path.parts());
    Supplier<List<Column>> declared = table::columns;
    for (int depth = 0; depth < parts.size() - 1; depth++) {
      Map<String, Column> siblings = level(parts.subList(0, depth), declared);
      Column outer = siblings.get(parts.get(depth));
      if (outer == null) {
        return false;
      }
      List<String> names = Names.lower(spellings(outer, siblings));
      prefixes =
          prefixes.stream()
              .flatMap(prefix -> names.stream().map(name -> prefix + name + "."))
              .filter(starts::contains)
              .toList();
      declared = outer::inside;
    }
    return prefixes.stream()
        .anyMatch(prefix -> entries.contains(prefix + Names.lower(path.name())));
  }

  private Map<String, Column> level(List<String> parent, Supplier<List<Column>> columns) {
    return levels.computeIfAbsent(
        parent,
        key -> {
          Map<String, Column> byName = new HashMap<>();
          columns.get().forEach(column -> byName.putIfAbsent(Names.lower(column.name()), column));
          return byName;
        });
  }

  /** A shared record's hint may name a column that this table keeps, and then means that one. */
  private static List<String> spellings(Column column, Map<String, Column> siblings) {
    String old = column.renamedFrom();
    return old.isEmpty() || siblings.containsKey(Names.lower(old))
        ? List.of(column.name())
        : List.of(column.name(), old);
  }
}
