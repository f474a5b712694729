package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads a declaration's {@code dropped}. An entry may call a struct by its old name or its new one:
 * if {@code address} is renamed to {@code home} in the same sync, {@code address.fax} and {@code
 * home.fax} both work.
 */
final class DropList {
  private final DesiredTable table;
  private final Set<String> entries;

  DropList(DesiredTable table) {
    this.table = table;
    this.entries = Set.copyOf(Names.lower(table.dropped()));
  }

  /** Takes the path as it is after the renames around it. */
  boolean names(ColumnPath path) {
    if (entries.isEmpty()) {
      return false;
    }
    List<String> prefixes = List.of("");
    List<Column> declared = table.columns();
    for (String part : path.parts().subList(0, path.parts().size() - 1)) {
      Optional<Column> outer =
          declared.stream().filter(column -> Names.same(column.name(), part)).findFirst();
      if (outer.isEmpty()) {
        return false;
      }
      List<String> names = Names.lower(spellings(outer.get(), declared));
      prefixes =
          prefixes.stream()
              .flatMap(prefix -> names.stream().map(name -> prefix + name + "."))
              .filter(prefix -> entries.stream().anyMatch(entry -> entry.startsWith(prefix)))
              .toList();
      declared = Nesting.inside(outer.get().type());
    }
    return prefixes.stream()
        .anyMatch(prefix -> entries.contains(prefix + Names.lower(path.name())));
  }

  /** A shared record's hint may name a column that this table keeps, and then means that one. */
  private static List<String> spellings(Column column, List<Column> siblings) {
    String old = column.renamedFrom();
    return old.isEmpty() || siblings.stream().anyMatch(other -> Names.same(other.name(), old))
        ? List.of(column.name())
        : List.of(column.name(), old);
  }
}
