package dev.deltarecords.impact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.lineage.internal.drawing.Drawing;
import dev.deltarecords.lineage.internal.drawing.Drawing.Anchor;
import dev.deltarecords.lineage.internal.drawing.Drawing.Edge;
import dev.deltarecords.lineage.internal.drawing.Drawing.Panel;
import dev.deltarecords.lineage.internal.drawing.Drawing.Placement;
import dev.deltarecords.lineage.internal.drawing.Drawing.Row;
import dev.deltarecords.lineage.internal.drawing.Drawing.Swatch;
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
  private static final Swatch SUBJECT = new Swatch("Asked about", "#dc2626");
  private static final Swatch VALUES = new Swatch("Values flow", "#2563eb");
  private static final Swatch NEEDED = new Swatch("Read by a job", "#f59e0b");
  private static final String TABLE_COLOUR = "#475569";
  private static final int MOST_WARNINGS = 3;

  private final Impact impact;
  private final Map<ColumnName, Anchor> anchors = new HashMap<>();
  private final List<Panel> panels = new ArrayList<>();
  private final Set<Edge> edges = new LinkedHashSet<>();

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
    hops.forEach(hop -> edges.add(new Edge(anchor(hop.from()), anchor(hop.to()), VALUES.colour())));
    if (impact.direction == Impact.Direction.DOWNSTREAM) {
      readers(columns, hops);
    }
    List<String> captions =
        new ArrayList<>(
            List.of(
                Text.count(impact.accesses().stream().map(Access::job).distinct().count(), "job")
                    + " directly, "
                    + Text.count(impact.flows().size(), "other column")));
    impact.warnings().stream().limit(MOST_WARNINGS).forEach(captions::add);
    return new Drawing(
        impact.title(), captions, List.of(SUBJECT, VALUES, NEEDED), panels, List.copyOf(edges));
  }

  private void table(String table, List<ColumnName> columns, Map<ColumnName, List<Hop>> arrivals) {
    List<Row> rows = new ArrayList<>();
    for (ColumnName column : columns) {
      anchors.put(column, new Anchor(panels.size(), rows.size()));
      String jobs =
          arrivals.getOrDefault(column, List.of()).stream()
              .map(Hop::job)
              .distinct()
              .collect(joining(", "));
      String detail = jobs.isEmpty() ? "" : "by " + jobs;
      rows.add(new Row(column.column(), "", detail, null, (column + "\n" + detail).strip()));
    }
    int dot = table.lastIndexOf('.');
    panels.add(
        new Panel(
            table.substring(dot + 1),
            table.substring(0, Math.max(0, dot)),
            impact.columns.contains(columns.get(0)) ? SUBJECT.colour() : TABLE_COLOUR,
            Placement.BY_EDGES,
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
    List<Row> rows = new ArrayList<>();
    byJob.forEach(
        (job, accesses) -> {
          accesses.forEach(
              access ->
                  edges.add(
                      new Edge(
                          anchor(access.column()),
                          new Anchor(panels.size(), rows.size()),
                          NEEDED.colour())));
          String label = Impact.describe(accesses).get(0);
          rows.add(new Row(label, "", "", null, label));
        });
    if (!rows.isEmpty()) {
      panels.add(new Panel("Other readers", "jobs", NEEDED.colour(), Placement.LAST, rows));
    }
  }

  private Anchor anchor(ColumnName column) {
    return requireNonNull(anchors.get(column));
  }
}
