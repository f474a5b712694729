package dev.deltarecords.impact;

import dev.deltarecords.domain.table.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The jobs' columns, linked from job to job. It may have cycles. */
final class ColumnGraph {
  private final Map<String, Set<ColumnName>> columnsByTable = new HashMap<>();
  private final Map<String, Set<String>> jobsByTable = new HashMap<>();
  private final Map<ColumnName, List<Access>> accesses = new HashMap<>();
  private final Map<ColumnName, List<Hop>> outgoing = new HashMap<>();
  private final Map<ColumnName, List<Hop>> incoming = new HashMap<>();

  ColumnGraph(List<Job> jobs) {
    for (Job job : jobs) {
      job.tables().forEach(table -> columnsByTable.computeIfAbsent(table, key -> new TreeSet<>()));
      job.tables()
          .forEach(
              table -> jobsByTable.computeIfAbsent(table, key -> new HashSet<>()).add(job.name()));
      for (Access access : job.accesses()) {
        note(access.column());
        accesses.computeIfAbsent(access.column(), key -> new ArrayList<>()).add(access);
      }
      for (Hop hop : job.hops()) {
        note(hop.to());
        outgoing.computeIfAbsent(hop.from(), key -> new ArrayList<>()).add(hop);
        incoming.computeIfAbsent(hop.to(), key -> new ArrayList<>()).add(hop);
      }
    }
  }

  private void note(ColumnName column) {
    columnsByTable.computeIfAbsent(column.table(), key -> new TreeSet<>()).add(column);
  }

  /** Returns every table that a job mentions, sorted. */
  List<String> tables() {
    return columnsByTable.keySet().stream().sorted(ColumnName.NAME_ORDER).toList();
  }

  boolean mentions(TableName table) {
    return aliases(table).anyMatch(columnsByTable::containsKey);
  }

  /** Returns the names of the jobs that read or write a table, sorted. */
  List<String> jobsUsing(TableName table) {
    return aliases(table)
        .flatMap(alias -> jobsByTable.getOrDefault(alias, Set.of()).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns the columns of a table that a job mentions. */
  List<ColumnName> columns(TableName table) {
    return aliases(table)
        .flatMap(alias -> columnsByTable.getOrDefault(alias, Set.of()).stream())
        .toList();
  }

  /**
   * Returns the top-level columns that hold a dotted path, such as {@code address} for {@code
   * address.city}. Lineage does not follow the fields of a struct.
   */
  List<ColumnName> columns(TableName table, String path) {
    return columns(table).stream()
        .filter(column -> (path.toLowerCase(Locale.ROOT) + ".").startsWith(column.column() + "."))
        .toList();
  }

  /** A job that leaves out the catalog or the schema may mean this table, so it counts. */
  static Stream<String> aliases(TableName table) {
    return Stream.of(table.toString(), table.schema() + "." + table.table(), table.table());
  }

  List<Access> accesses(List<ColumnName> columns) {
    return columns.stream()
        .flatMap(column -> accesses.getOrDefault(column, List.of()).stream())
        .sorted(Comparator.comparing(Access::job, ColumnName.NAME_ORDER))
        .toList();
  }

  /** Returns a flow to each column that the values of the start reach, nearest first. */
  List<Flow> downstream(Collection<ColumnName> start) {
    return search(start, outgoing, Hop::to, Hop::from, Deque::addFirst);
  }

  /** Returns a flow from each column whose values reach the start, nearest first. */
  List<Flow> upstream(Collection<ColumnName> start) {
    return search(start, incoming, Hop::from, Hop::to, Deque::addLast);
  }

  /** Returns every hop between these columns, not only those on a shortest way. */
  List<Hop> hopsAmong(Set<ColumnName> columns) {
    return columns.stream()
        .sorted()
        .flatMap(column -> outgoing.getOrDefault(column, List.of()).stream())
        .filter(hop -> columns.contains(hop.to()))
        .toList();
  }

  private static List<Flow> search(
      Collection<ColumnName> start,
      Map<ColumnName, List<Hop>> edges,
      Function<Hop, ColumnName> far,
      Function<Hop, ColumnName> near,
      BiConsumer<Deque<Hop>, Hop> extend) {
    Set<ColumnName> seen = new HashSet<>(start);
    Map<ColumnName, Hop> reachedBy = new LinkedHashMap<>();
    Deque<ColumnName> queue = new ArrayDeque<>(start);
    while (!queue.isEmpty()) {
      for (Hop hop : edges.getOrDefault(queue.remove(), List.of())) {
        if (seen.add(far.apply(hop))) {
          reachedBy.put(far.apply(hop), hop);
          queue.add(far.apply(hop));
        }
      }
    }
    List<Flow> flows = new ArrayList<>();
    for (Hop last : reachedBy.values()) {
      Deque<Hop> path = new ArrayDeque<>();
      for (Hop hop = last; hop != null; hop = reachedBy.get(near.apply(hop))) {
        extend.accept(path, hop);
      }
      flows.add(new Flow(List.copyOf(path)));
    }
    return flows;
  }
}
