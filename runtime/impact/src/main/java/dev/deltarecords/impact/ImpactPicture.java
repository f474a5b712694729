package dev.deltarecords.impact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.lineage.internal.drawing.Drawing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws an impact. The page starts from tables, and opens to columns on a click. The SVG shows
 * columns while their arrows can be told apart, and otherwise tables.
 */
final class ImpactPicture {
  private static final Drawing.Swatch SUBJECT = new Drawing.Swatch("Asked about", "#dc2626");
  private static final Drawing.Swatch VALUES = new Drawing.Swatch("Values flow", "#2563eb");
  private static final Drawing.Swatch NEEDED = new Drawing.Swatch("Read by a job", "#f59e0b");
  private static final String TABLE_COLOUR = "#475569";
  private static final int MOST_WARNINGS = 3;
  private static final int MOST_ARROWS = 40;
  private static final int MOST_READERS = 20;
  private static final int SMALLEST_GROUP = 4;

  private final Impact impact;
  private final ImpactReach reach;
  private final Map<String, List<ColumnName>> tables;
  private final List<Hop> hops;
  private final List<Link> links;
  private final Map<ColumnName, Drawing.Anchor> anchors = new HashMap<>();
  private final List<Drawing.Panel> panels = new ArrayList<>();
  private final Set<Drawing.Edge> edges = new LinkedHashSet<>();

  ImpactPicture(Impact impact) {
    this.impact = impact;
    reach = new ImpactReach(impact);
    tables = grouped(reach.columns, ColumnName::table);
    hops = reach.hops;
    links =
        hops.stream()
            .map(hop -> new Link(hop.from().table(), hop.to().table()))
            .distinct()
            .toList();
  }

  /** Values flow from one table to another. */
  private record Link(String from, String to) {}

  String page() {
    return Drawing.page(impact.title(), ImpactPicture.class, "impact", reach.toMap());
  }

  Drawing draw() {
    List<Access> reads = otherReads();
    List<String> captions = new ArrayList<>(List.of(ImpactText.caption(impact)));
    if (hops.size() + reads.size() <= MOST_ARROWS) {
      tables.forEach(this::drawColumns);
      drawReaders(reads);
    } else {
      captions.add("Drawn by table. The HTML format opens each table to its columns.");
      drawTables(grouped(reads, access -> access.column().table()));
    }
    impact.warnings().stream().limit(MOST_WARNINGS).forEach(captions::add);
    Stream<Drawing.Edge> flows =
        hops.stream()
            .map(hop -> new Drawing.Edge(anchor(hop.from()), anchor(hop.to()), VALUES.colour()))
            .filter(edge -> !edge.from().equals(edge.to()));
    return new Drawing(
        impact.title(),
        captions,
        List.of(SUBJECT, VALUES, NEEDED),
        panels,
        Stream.concat(flows, edges.stream()).distinct().toList());
  }

  /** Returns the reads that no arrow of values stands for. */
  private List<Access> otherReads() {
    Set<List<Object>> drawn =
        hops.stream().map(hop -> List.<Object>of(hop.job(), hop.from())).collect(toSet());
    return reach.accesses().stream()
        .filter(access -> access.kind().isRead())
        .filter(
            access ->
                access.kind() != Access.Kind.VALUE
                    || !drawn.contains(List.<Object>of(access.job(), access.column())))
        .toList();
  }

  private void drawColumns(String table, List<ColumnName> own) {
    List<Drawing.Row> rows = new ArrayList<>();
    for (ColumnName column : own) {
      anchors.put(column, new Drawing.Anchor(panels.size(), rows.size()));
      String detail = writers(List.of(column));
      rows.add(
          new Drawing.Row(column.column(), "", detail, null, (column + "\n" + detail).strip()));
    }
    panels.add(panel(table, rows));
  }

  private void drawReaders(List<Access> reads) {
    List<Drawing.Row> rows = new ArrayList<>();
    for (List<Access> accesses : grouped(reads, Access::job).values()) {
      Drawing.Anchor row = new Drawing.Anchor(panels.size(), rows.size());
      accesses.forEach(
          access -> edges.add(new Drawing.Edge(anchor(access.column()), row, NEEDED.colour())));
      String label = ImpactText.jobs(accesses).get(0);
      rows.add(new Drawing.Row(label, "", "", null, label));
    }
    if (!rows.isEmpty()) {
      panels.add(
          new Drawing.Panel(
              "Other readers", "jobs", NEEDED.colour(), Drawing.Placement.LAST, rows));
    }
  }

  /**
   * Tables with the same neighbours share a panel, and so one arrow instead of a fan of them. If
   * that still leaves too many arrows, so do all tables that are equally far from the subject.
   */
  private void drawTables(Map<String, List<Access>> reads) {
    Collection<List<String>> groups = grouped(tables.keySet(), this::neighbours).values();
    if (arrowsAmong(groups) > MOST_ARROWS) {
      Map<String, Integer> steps = new HashMap<>();
      boolean downstream = impact.direction == Impact.Direction.DOWNSTREAM;
      impact
          .flows()
          .forEach(
              flow ->
                  steps.putIfAbsent(
                      (downstream ? flow.to() : flow.from()).table(), flow.hops().size()));
      groups =
          grouped(tables.keySet(), table -> isSubject(table) ? 0 : steps.getOrDefault(table, 0))
              .values();
    }
    for (List<String> group : groups) {
      if (group.size() >= SMALLEST_GROUP) {
        drawGroup(group.stream().sorted(ColumnName.NAME_ORDER).toList(), reads);
      } else {
        group.forEach(table -> drawTable(table, reads.getOrDefault(table, List.of())));
      }
    }
  }

  private List<Set<String>> neighbours(String table) {
    return isSubject(table)
        ? List.of(Set.of(table))
        : List.of(
            Set.copyOf(feeding(table)),
            links.stream().filter(link -> link.from.equals(table)).map(Link::to).collect(toSet()));
  }

  private List<String> feeding(String table) {
    return links.stream().filter(link -> link.to.equals(table)).map(Link::from).toList();
  }

  private long arrowsAmong(Collection<List<String>> groups) {
    Map<String, String> panelOf = new HashMap<>();
    groups.forEach(
        group ->
            group.forEach(
                table ->
                    panelOf.put(table, group.size() >= SMALLEST_GROUP ? group.get(0) : table)));
    return links.stream()
        .map(
            link ->
                new Link(panelOf.getOrDefault(link.from, ""), panelOf.getOrDefault(link.to, "")))
        .distinct()
        .count();
  }

  private void drawTable(String table, List<Access> reads) {
    List<ColumnName> own = columnsOf(table);
    List<Drawing.Row> rows = new ArrayList<>(List.of(summary(own, writers(own))));
    List<String> readers = ImpactText.jobs(reads);
    Drawing.Swatch badge = new Drawing.Swatch("job", NEEDED.colour());
    readers.stream()
        .limit(MOST_READERS)
        .forEach(job -> rows.add(new Drawing.Row(job, "", "", badge, job)));
    if (readers.size() > MOST_READERS) {
      List<String> rest = readers.subList(MOST_READERS, readers.size());
      rows.add(
          new Drawing.Row("… and " + rest.size() + " more", "", "", null, String.join("\n", rest)));
    }
    panels.add(panel(table, rows));
  }

  private void drawGroup(List<String> alike, Map<String, List<Access>> reads) {
    List<Drawing.Row> rows = new ArrayList<>();
    rows.add(summary(alike.stream().flatMap(table -> columnsOf(table).stream()).toList(), ""));
    for (String table : alike) {
      List<String> readers = ImpactText.jobs(reads.getOrDefault(table, List.of()));
      String detail =
          Stream.of(
                  writers(columnsOf(table)),
                  listed("from ", feeding(table)),
                  listed("read by ", readers))
              .filter(part -> !part.isEmpty())
              .collect(joining("; "));
      rows.add(
          new Drawing.Row(table, count(columnsOf(table)), detail, null, table + "\n" + detail));
    }
    panels.add(
        new Drawing.Panel(
            alike.size() + " tables", "", TABLE_COLOUR, Drawing.Placement.BY_EDGES, rows));
  }

  /** Returns the first row of the next panel, at which all arrows of these columns meet it. */
  private Drawing.Row summary(List<ColumnName> own, String detail) {
    own.forEach(column -> anchors.put(column, new Drawing.Anchor(panels.size(), 0)));
    String names = own.stream().map(ColumnName::column).distinct().collect(joining(", "));
    return new Drawing.Row(count(own), "", detail, null, (names + "\n" + detail).strip());
  }

  private static String count(List<ColumnName> own) {
    return own.size() + (own.size() == 1 ? " column" : " columns");
  }

  private String writers(List<ColumnName> own) {
    return listed(
        "by ",
        hops.stream().filter(hop -> own.contains(hop.to())).map(Hop::job).distinct().toList());
  }

  private static String listed(String lead, List<String> names) {
    return names.isEmpty() ? "" : lead + String.join(", ", names);
  }

  private Drawing.Panel panel(String table, List<Drawing.Row> rows) {
    int dot = table.lastIndexOf('.');
    return new Drawing.Panel(
        table.substring(dot + 1),
        table.substring(0, Math.max(0, dot)),
        isSubject(table) ? SUBJECT.colour() : TABLE_COLOUR,
        Drawing.Placement.BY_EDGES,
        rows);
  }

  private boolean isSubject(String table) {
    return impact.columns.contains(columnsOf(table).get(0));
  }

  private List<ColumnName> columnsOf(String table) {
    return requireNonNull(tables.get(table));
  }

  private Drawing.Anchor anchor(ColumnName column) {
    return requireNonNull(anchors.get(column));
  }

  private static <K, T> Map<K, List<T>> grouped(Collection<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
