package dev.deltarecords.engine;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Orders tables so that parents come first, and finds the cycles among them. This is Tarjan's
 * algorithm with a stack of its own, since a chain of keys can be thousands of tables long.
 */
final class KeyGraph {
  /** The tables in run order. */
  final List<TableWork> order = new ArrayList<>();

  /** Each cycle, and each table outside one, after all the groups that it references. */
  final List<List<TableWork>> groups = new ArrayList<>();

  private final Map<TableWork, Visit> visits = new HashMap<>();
  private final Deque<Visit> ungrouped = new ArrayDeque<>();

  private static final class Visit {
    final TableWork table;
    final int number;
    int lowest;
    int nextParent;
    int position;
    boolean grouped;

    Visit(TableWork table, int number) {
      this.table = table;
      this.number = number;
      this.lowest = number;
    }
  }

  KeyGraph(Map<TableName, TableWork> tables) {
    List<TableWork> sorted = sortedByName(tables.values().stream());
    for (TableWork table : sorted) {
      table.parents.addAll(
          sortedByName(
              table.managedKeys().stream()
                  .map(ForeignKey::references)
                  .filter(name -> !name.equals(table.name()))
                  .distinct()
                  .flatMap(name -> Stream.ofNullable(tables.get(name)))));
    }
    for (TableWork table : sorted) {
      if (!visits.containsKey(table)) {
        walk(table);
      }
    }
  }

  private static List<TableWork> sortedByName(Stream<TableWork> tables) {
    return tables
        .map(table -> Map.entry(table.name().toString(), table))
        .sorted(Map.Entry.comparingByKey(Names.ORDER))
        .map(Map.Entry::getValue)
        .toList();
  }

  private void walk(TableWork root) {
    Deque<Visit> path = new ArrayDeque<>(List.of(enter(root)));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.nextParent == visit.table.parents.size()) {
        leave(path.pop());
        continue;
      }
      TableWork parent = visit.table.parents.get(visit.nextParent);
      Visit seen = visits.get(parent);
      if (seen == null) {
        path.push(enter(parent));
      } else {
        visit.lowest = seen.grouped ? visit.lowest : Math.min(visit.lowest, seen.lowest);
        visit.nextParent++;
      }
    }
  }

  private Visit enter(TableWork table) {
    Visit visit = new Visit(table, visits.size());
    visits.put(table, visit);
    ungrouped.push(visit);
    return visit;
  }

  private void leave(Visit visit) {
    visit.position = order.size();
    order.add(visit.table);
    if (visit.lowest < visit.number) {
      return;
    }
    List<Visit> members = new ArrayList<>();
    while (!visit.grouped) {
      Visit member = ungrouped.pop();
      member.grouped = true;
      members.add(member);
    }
    List<TableWork> group =
        members.stream()
            .sorted(Comparator.comparingInt(member -> member.position))
            .map(member -> member.table)
            .toList();
    Set<TableName> cycle = group.stream().map(TableWork::name).collect(toSet());
    group.forEach(table -> table.cycle = cycle);
    groups.add(group);
  }
}
