package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads a declaration's {@code dropped}. An entry may call a struct by its name or by the one that
 * it is renamed from, so it still holds when a sync has stopped between the rename and the drop.
 */
final class DropList {
  private DropList() {}

  /** Takes the path as it is after the renames around it. */
  static boolean names(DesiredTable table, ColumnPath path) {
    return table.dropped().stream()
        .anyMatch(entry -> spells(Names.lower(entry), Names.lower(path.parts()), table.columns()));
  }

  private static boolean spells(String entry, List<String> parts, List<Column> declared) {
    if (parts.size() == 1) {
      return entry.equals(parts.get(0));
    }
    for (Column outer : declared) {
      if (Names.same(outer.name(), parts.get(0))) {
        return spellings(outer, declared)
            .map(name -> Names.lower(name) + ".")
            .filter(entry::startsWith)
            .anyMatch(
                prefix ->
                    spells(
                        entry.substring(prefix.length()),
                        parts.subList(1, parts.size()),
                        Nesting.inside(outer.type())));
      }
    }
    return false;
  }

  /** A shared record's hint may name a column that this table keeps, and then means that one. */
  private static Stream<String> spellings(Column column, List<Column> siblings) {
    String old = column.renamedFrom();
    return old.isEmpty() || siblings.stream().anyMatch(other -> Names.same(other.name(), old))
        ? Stream.of(column.name())
        : Stream.of(column.name(), old);
  }
}
