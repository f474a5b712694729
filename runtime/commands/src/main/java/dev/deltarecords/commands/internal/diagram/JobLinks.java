package dev.deltarecords.commands.internal.diagram;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.impact.Access;
import dev.deltarecords.impact.ColumnName;
import dev.deltarecords.impact.Flow;
import dev.deltarecords.impact.Hop;
import dev.deltarecords.impact.Impact;
import dev.deltarecords.impact.Jobs;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What jobs do with each column, and each step that values take between columns. The page joins the
 * steps into paths, which keeps it small however many paths there are.
 */
public final class JobLinks {
  private final Jobs jobs;
  private final Set<List<String>> accesses = new LinkedHashSet<>();
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<Hop> hops = new LinkedHashSet<>();
  private final Set<ColumnName> written = new LinkedHashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** The declared table that a job means by a shorter name, or by the full one. */
  private final Map<String, String> declaredNames = new HashMap<>();

  /** Follows the jobs through the declared tables, and through those that only jobs know. */
  public JobLinks(List<DesiredTable> declared, Jobs jobs) {
    this.jobs = jobs;
    for (DesiredTable table : declared) {
      String name = table.name().toString();
      ask(name).forEach(access -> declaredNames.putIfAbsent(access.column().table(), name));
    }
    if (declaredNames.isEmpty()) {
      warnings.add(
          "No job uses a column of a declared table. If the jobs know the catalog by another name, map it as FROM=TO.");
    }
    jobs.tables().stream()
        .filter(table -> isFullName(table) && !declaredNames.containsKey(table))
        .forEach(this::ask);
    for (ColumnName column : written) {
      String table = nameOf(column);
      if (isFullName(table) && !column.column().isEmpty()) {
        jobs.upstream(table + "." + column.column()).flows().stream()
            .filter(flow -> flow.hops().size() == 1)
            .forEach(flow -> hops.add(flow.hops().get(0)));
      }
    }
  }

  /** Returns why the links may be incomplete. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  private List<Access> ask(String table) {
    Impact impact = jobs.downstream(table);
    for (Access access : impact.accesses()) {
      accesses.add(List.of(table, access.column().column(), access.job(), access.kind().name()));
      names.add(access.job());
      if (access.kind() == Access.Kind.WRITE) {
        written.add(access.column());
      }
    }
    // The columns of a view are fed without being written.
    for (Flow flow : impact.flows()) {
      written.add(flow.to());
      hops.add(flow.hops().get(flow.hops().size() - 1));
    }
    // That no job uses a table is plain from its page.
    if (!impact.accesses().isEmpty()) {
      warnings.addAll(impact.warnings());
    }
    return impact.accesses();
  }

  private static boolean isFullName(String table) {
    return table.matches("[^./]+\\.[^./]+\\.[^./]+");
  }

  private String nameOf(ColumnName column) {
    return declaredNames.getOrDefault(column.table(), column.table());
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put(
        "names",
        Stream.concat(names.stream(), hops.stream().map(Hop::job))
            .distinct()
            .map(job -> List.of(job, jobs.describe(job)))
            .toList());
    map.put("accesses", List.copyOf(accesses));
    map.put("hops", hops.stream().map(this::row).distinct().toList());
    map.put("warnings", warnings());
    return map;
  }

  private List<String> row(Hop hop) {
    return List.of(
        nameOf(hop.from()), hop.from().column(), hop.job(), nameOf(hop.to()), hop.to().column());
  }
}
