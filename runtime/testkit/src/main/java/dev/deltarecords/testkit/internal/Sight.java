package dev.deltarecords.testkit.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Who could see each stored value at one moment. Nothing is assumed of what a mask, a row filter or
 * a policy on a tag hides: each is a guard that may let anyone pass, or not. So a value is no more
 * exposed than at another moment only if it has all the guards that it had then.
 */
record Sight(ObservedTable table, List<Map<String, String>> rows) {
  /** Reads every table through a grant on its schema. */
  private static final String HEIR = "heir";

  private record Cell(String reader, String column, String value, Set<String> guards) {
    boolean isCoveredBy(Cell other) {
      return reader.equals(other.reader)
          && value.equals(other.value)
          && guards.containsAll(other.guards);
    }
  }

  /**
   * Describes what is more exposed now than both before and after.
   *
   * @param excused tags that count as still being on their columns
   */
  List<String> leaks(Sight before, Sight after, Map<String, Map<String, String>> excused) {
    List<Cell> allowed =
        Stream.concat(before.cells(Map.of()).stream(), after.cells(Map.of()).stream()).toList();
    return cells(excused).stream()
        .filter(cell -> allowed.stream().noneMatch(cell::isCoveredBy))
        .map(Cell::toString)
        .toList();
  }

  private List<Cell> cells(Map<String, Map<String, String>> excused) {
    List<Cell> cells = new ArrayList<>();
    for (Column column : table.columns()) {
      Set<String> guards = new HashSet<>();
      table.rowFilter().ifPresent(filter -> guards.add("filter " + filter));
      table.tags().forEach((key, value) -> guards.add("table tag " + key + "=" + value));
      column.mask().ifPresent(mask -> guards.add("mask " + mask));
      Stream.of(column.tags(), excused.getOrDefault(column.name(), Map.of()))
          .forEach(tags -> tags.forEach((key, value) -> guards.add("tag " + key + "=" + value)));
      for (String value : values(column.name())) {
        readers().forEach(reader -> cells.add(new Cell(reader, column.name(), value, guards)));
      }
    }
    return cells;
  }

  List<String> values(String column) {
    return rows.stream()
        .map(row -> row.getOrDefault(column, "null"))
        .filter(value -> !value.equals("null"))
        .sorted()
        .toList();
  }

  private Stream<String> readers() {
    return Stream.concat(
        Stream.of(HEIR),
        table.grants().stream()
            .filter(
                grant ->
                    grant.privileges().contains("SELECT")
                        || grant.privileges().contains(Grant.ALL_PRIVILEGES))
            .map(Grant::principal));
  }
}
