package dev.deltarecords.engine.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Orders items so that each comes after its prerequisites, and finds the cycles among them. This is
 * Tarjan's algorithm with a stack of its own, since a chain can be thousands of items long.
 *
 * @param <T> what is ordered
 */
final class RunOrder<T> {
  /** The items. Inside a cycle, one has to come before a prerequisite. */
  final List<T> items = new ArrayList<>();

  /** Each cycle, and each item outside one, after all the groups that it needs. */
  final List<List<T>> groups = new ArrayList<>();

  private final Function<T, List<T>> prerequisites;
  private final Map<T, Visit> visits = new HashMap<>();
  private final Deque<Visit> ungrouped = new ArrayDeque<>();

  private final class Visit {
    final T item;
    final List<T> before;
    final int number = visits.size();
    int lowest = number;
    int next;
    int position;
    boolean grouped;

    Visit(T item) {
      this.item = item;
      this.before = prerequisites.apply(item);
    }
  }

  /** Visits the items, and each one's prerequisites, in the order given. */
  RunOrder(Collection<T> all, Function<T, List<T>> prerequisites) {
    this.prerequisites = prerequisites;
    for (T item : all) {
      if (!visits.containsKey(item)) {
        walk(item);
      }
    }
  }

  private void walk(T root) {
    Deque<Visit> path = new ArrayDeque<>(List.of(enter(root)));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.next == visit.before.size()) {
        leave(path.pop());
        continue;
      }
      T needed = visit.before.get(visit.next);
      Visit seen = visits.get(needed);
      if (seen == null) {
        path.push(enter(needed));
      } else {
        visit.lowest = seen.grouped ? visit.lowest : Math.min(visit.lowest, seen.lowest);
        visit.next++;
      }
    }
  }

  private Visit enter(T item) {
    Visit visit = new Visit(item);
    visits.put(item, visit);
    ungrouped.push(visit);
    return visit;
  }

  private void leave(Visit visit) {
    visit.position = items.size();
    items.add(visit.item);
    if (visit.lowest < visit.number) {
      return;
    }
    List<Visit> members = new ArrayList<>();
    while (!visit.grouped) {
      Visit member = ungrouped.pop();
      member.grouped = true;
      members.add(member);
    }
    groups.add(
        members.stream()
            .sorted(Comparator.comparingInt(member -> member.position))
            .map(member -> member.item)
            .toList());
  }
}
