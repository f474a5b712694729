package dev.deltarecords.impact;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.impact.internal.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Restates what jobs do under the names of the declared tables. */
final class DeclaredUsage {
  /** The declared tables that a job's name for a table may mean. */
  private final Map<String, List<String>> meanings = new HashMap<>();

  private DeclaredUsage() {}

  static Usage of(ColumnGraph graph, List<DesiredTable> declared) {
    DeclaredUsage names = new DeclaredUsage();
    List<Subject> tables = new ArrayList<>();
    for (DesiredTable table : declared) {
      Subject subject = Subject.declared(table, name -> name);
      tables.add(subject);
      graph
          .namesOf(subject)
          .forEach(
              name ->
                  names
                      .meanings
                      .computeIfAbsent(name, unused -> new ArrayList<>())
                      .add(table.name().toString()));
    }

    Map<String, String> jobs = new LinkedHashMap<>();
    Set<Access> accesses = new LinkedHashSet<>();
    Set<Hop> hops = new LinkedHashSet<>();
    for (Job job : graph.jobs()) {
      jobs.put(job.name(), job.describe(""));
      job.accesses().stream().flatMap(names::restated).forEach(accesses::add);
      job.hops().stream().flatMap(names::restated).forEach(hops::add);
    }
    Warnings warnings = new Warnings(graph);
    return new Usage(
        jobs,
        List.copyOf(accesses),
        List.copyOf(hops),
        Stream.concat(
                warnings.nothingChecked(tables, "any declared table").stream(),
                warnings.aboutEveryFlow(tables).stream())
            .toList());
  }

  private Stream<Access> restated(Access access) {
    return restated(access.column()).map(column -> new Access(access.job(), column, access.kind()));
  }

  private Stream<Hop> restated(Hop hop) {
    return restated(hop.from())
        .flatMap(from -> restated(hop.to()).map(to -> new Hop(from, hop.job(), to)))
        .filter(restated -> !restated.from().equals(restated.to()));
  }

  private Stream<ColumnName> restated(ColumnName column) {
    return meanings.getOrDefault(column.table(), List.of(column.table())).stream()
        .map(table -> new ColumnName(table, column.column()));
  }
}
