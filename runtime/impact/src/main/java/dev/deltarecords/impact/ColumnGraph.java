package dev.deltarecords.impact;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The jobs' columns, linked from job to job. It may have cycles. */
final class ColumnGraph {
  private final Map<String, Set<ColumnName>> columnsByTable = new HashMap<>();
  private final Map<String, Job> jobs = new LinkedHashMap<>();
  private final Map<String, List<Job>> jobsByTable = new HashMap<>();
  private final Map<ColumnName, List<Need>> needs = new HashMap<>();
  private final Map<ColumnName, List<Access>> accesses = new HashMap<>();
  private final Map<ColumnName, List<Hop>> outgoing = new HashMap<>();
  private final Map<ColumnName, List<Hop>> incoming = new HashMap<>();
  private final List<String> paths;

  ColumnGraph(List<Job> all) {
    for (Job job : all) {
      jobs.put(job.name(), job);
      for (String table : job.tables()) {
        columnsByTable.computeIfAbsent(table, key -> new TreeSet<>());
        jobsByTable.computeIfAbsent(table, key -> new ArrayList<>()).add(job);
      }
      for (Access access : job.accesses()) {
        note(access.column());
        accesses.computeIfAbsent(access.column(), key -> new ArrayList<>()).add(access);
      }
      job.needs()
          .forEach(
              need -> needs.computeIfAbsent(need.column(), key -> new ArrayList<>()).add(need));
      for (Hop hop : job.hops()) {
        note(hop.to());
        outgoing.computeIfAbsent(hop.from(), key -> new ArrayList<>()).add(hop);
        incoming.computeIfAbsent(hop.to(), key -> new ArrayList<>()).add(hop);
      }
    }
    this.paths = tables().stream().filter(Subject::isPath).toList();
  }

  private void note(ColumnName column) {
    columnsByTable.computeIfAbsent(column.table(), key -> new TreeSet<>()).add(column);
  }

  Collection<Job> jobs() {
    return jobs.values();
  }

  /** Returns all that one job needs. */
  List<Need> needsOf(String job) {
    return Optional.ofNullable(jobs.get(job)).map(Job::needs).orElse(List.of());
  }

  /** Says who runs a job, and from where; empty if that is not known. */
  String describe(String job, String place) {
    return Optional.ofNullable(jobs.get(job)).map(found -> found.describe(place)).orElse("");
  }

  /** Returns every table that a job mentions, sorted. */
  List<String> tables() {
    return columnsByTable.keySet().stream().sorted(ColumnName.NAME_ORDER).toList();
  }

  /** Returns the names by which jobs may know a table. */
  Stream<String> namesOf(Subject table) {
    return Stream.concat(
            table.names().stream().flatMap(Subject::aliases),
            paths.stream().filter(table::isKnownAs))
        .distinct();
  }

  boolean mentions(Subject table) {
    return namesOf(table).anyMatch(columnsByTable::containsKey);
  }

  /** Returns the jobs that read or write a table, sorted. */
  List<Job> jobsUsing(Subject table) {
    Map<String, Job> using = new TreeMap<>(ColumnName.NAME_ORDER);
    namesOf(table)
        .flatMap(name -> jobsByTable.getOrDefault(name, List.of()).stream())
        .forEach(job -> using.put(job.name(), job));
    return List.copyOf(using.values());
  }

  /** Returns the columns of a table that a job mentions. */
  List<ColumnName> columns(Subject table) {
    return namesOf(table)
        .flatMap(name -> columnsByTable.getOrDefault(name, Set.of()).stream())
        .toList();
  }

  /** Returns the column that a path starts with, under each name that jobs have for its table. */
  List<ColumnName> columns(Subject table, ColumnPath path) {
    return namesOf(table)
        .map(name -> new ColumnName(name, path.column()))
        .filter(column -> columnsByTable.getOrDefault(column.table(), Set.of()).contains(column))
        .toList();
  }

  /** Returns why jobs depend on a column or field, sorted by job. */
  List<Need> needs(Subject table, ColumnPath path) {
    return needs(columns(table, path)).stream().filter(need -> need.concerns(path)).toList();
  }

  List<Need> needs(List<ColumnName> columns) {
    return columns.stream()
        .flatMap(column -> needs.getOrDefault(column, List.of()).stream())
        .sorted(Comparator.comparing(Need::job, ColumnName.NAME_ORDER))
        .toList();
  }

  List<Access> accesses(List<ColumnName> columns) {
    return columns.stream()
        .flatMap(column -> accesses.getOrDefault(column, List.of()).stream())
        .sorted(Comparator.comparing(Access::job, ColumnName.NAME_ORDER))
        .toList();
  }

  /** Returns a flow to each column that the values of the start reach, nearest first. */
  List<Flow> downstream(Collection<ColumnName> start, Predicate<Hop> first) {
    return search(start, first, outgoing, Hop::to, Hop::from, Deque::addFirst);
  }

  /** Returns a flow from each column whose values reach the start, nearest first. */
  List<Flow> upstream(Collection<ColumnName> start, Predicate<Hop> first) {
    return search(start, first, incoming, Hop::from, Hop::to, Deque::addLast);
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
      Predicate<Hop> first,
      Map<ColumnName, List<Hop>> edges,
      Function<Hop, ColumnName> far,
      Function<Hop, ColumnName> near,
      BiConsumer<Deque<Hop>, Hop> extend) {
    Set<ColumnName> seen = new HashSet<>(start);
    Map<ColumnName, Hop> reachedBy = new LinkedHashMap<>();
    Deque<ColumnName> queue = new ArrayDeque<>(start);
    while (!queue.isEmpty()) {
      for (Hop hop : edges.getOrDefault(queue.remove(), List.of())) {
        if ((reachedBy.containsKey(near.apply(hop)) || first.test(hop))
            && seen.add(far.apply(hop))) {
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
