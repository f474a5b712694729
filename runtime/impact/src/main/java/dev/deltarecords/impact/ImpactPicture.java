package dev.deltarecords.impact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.lineage.internal.drawing.Drawing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Draws an impact: a panel per table, and one for the jobs that read without passing values on. */
final class ImpactPicture {
  private static final Drawing.Swatch SUBJECT = new Drawing.Swatch("Asked about", "#dc2626");
  private static final Drawing.Swatch VALUES = new Drawing.Swatch("Values flow", "#2563eb");
  private static final Drawing.Swatch NEEDED = new Drawing.Swatch("Read by a job", "#f59e0b");
  private static final String TABLE_COLOUR = "#475569";
  private static final int MOST_WARNINGS = 3;

  private final Impact impact;
  private final Map<ColumnName, Drawing.Anchor> anchors = new HashMap<>();
  private final List<Drawing.Panel> panels = new ArrayList<>();
  private final Set<Drawing.Edge> edges = new LinkedHashSet<>();

  ImpactPicture(Impact impact) {
    this.impact = impact;
  }

  Drawing draw() {
    Set<ColumnName> columns = new LinkedHashSet<>(impact.columns);
    impact.flows().forEach(flow -> columns.addAll(List.of(flow.from(), flow.to())));
    List<Hop> hops = impact.graph.hopsAmong(columns);
    Map<ColumnName, List<Hop>> arrivals = hops.stream().collect(groupingBy(Hop::to));
    columns.stream()
        .collect(groupingBy(ColumnName::table, LinkedHashMap::new, Collectors.toList()))
        .forEach((table, members) -> table(table, members, arrivals));
    hops.forEach(
        hop -> edges.add(new Drawing.Edge(anchor(hop.from()), anchor(hop.to()), VALUES.colour())));
    if (impact.direction == Impact.Direction.DOWNSTREAM) {
      readers(columns, hops);
    }
    List<String> captions = new ArrayList<>(List.of(ImpactText.caption(impact)));
    impact.warnings().stream().limit(MOST_WARNINGS).forEach(captions::add);
    return new Drawing(
        impact.title(), captions, List.of(SUBJECT, VALUES, NEEDED), panels, List.copyOf(edges));
  }

  private void table(String table, List<ColumnName> columns, Map<ColumnName, List<Hop>> arrivals) {
    List<Drawing.Row> rows = new ArrayList<>();
    for (ColumnName column : columns) {
      anchors.put(column, new Drawing.Anchor(panels.size(), rows.size()));
      String jobs =
          arrivals.getOrDefault(column, List.of()).stream()
              .map(Hop::job)
              .distinct()
              .collect(joining(", "));
      String detail = jobs.isEmpty() ? "" : "by " + jobs;
      rows.add(
          new Drawing.Row(column.column(), "", detail, null, (column + "\n" + detail).strip()));
    }
    int dot = table.lastIndexOf('.');
    panels.add(
        new Drawing.Panel(
            table.substring(dot + 1),
            table.substring(0, Math.max(0, dot)),
            impact.columns.contains(columns.get(0)) ? SUBJECT.colour() : TABLE_COLOUR,
            Drawing.Placement.BY_EDGES,
            rows));
  }

  private void readers(Set<ColumnName> columns, List<Hop> hops) {
    Set<Access> drawn =
        hops.stream()
            .map(hop -> new Access(hop.job(), hop.from(), Access.Kind.VALUE))
            .collect(toSet());
    Map<String, List<Access>> byJob =
        impact.graph.accesses(List.copyOf(columns)).stream()
            .filter(access -> access.kind().isRead() && !drawn.contains(access))
            .collect(groupingBy(Access::job, LinkedHashMap::new, Collectors.toList()));
    List<Drawing.Row> rows = new ArrayList<>();
    byJob.forEach(
        (job, accesses) -> {
          accesses.forEach(
              access ->
                  edges.add(
                      new Drawing.Edge(
                          anchor(access.column()),
                          new Drawing.Anchor(panels.size(), rows.size()),
                          NEEDED.colour())));
          String label = ImpactText.jobs(accesses).get(0);
          rows.add(new Drawing.Row(label, "", "", null, label));
        });
    if (!rows.isEmpty()) {
      panels.add(
          new Drawing.Panel(
              "Other readers", "jobs", NEEDED.colour(), Drawing.Placement.LAST, rows));
    }
  }

  private Drawing.Anchor anchor(ColumnName column) {
    return requireNonNull(anchors.get(column));
  }
}
