package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.lineage.internal.drawing.HtmlWriter;
import dev.deltarecords.lineage.internal.drawing.SvgWriter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The jobs and columns that depend on a table or column, or that it depends on. */
public final class Impact {
  enum Direction {
    DOWNSTREAM,
    UPSTREAM
  }

  final String subject;
  final Direction direction;
  final List<ColumnName> columns;
  final ColumnGraph graph;
  private final List<Access> accesses;
  private final List<Flow> flows;
  private final List<String> warnings;

  Impact(
      String subject,
      Direction direction,
      List<ColumnName> columns,
      ColumnGraph graph,
      List<String> warnings) {
    boolean downstream = direction == Direction.DOWNSTREAM;
    this.subject = subject;
    this.direction = direction;
    this.columns = columns;
    this.graph = graph;
    this.accesses =
        graph.accesses(columns).stream()
            .filter(access -> downstream || access.kind() == Access.Kind.WRITE)
            .toList();
    this.flows = List.copyOf(downstream ? graph.downstream(columns) : graph.upstream(columns));
    this.warnings = List.copyOf(warnings);
  }

  /** Returns what jobs do with it, sorted by job. Upstream, these are only its writers. */
  public List<Access> accesses() {
    return accesses;
  }

  /** Returns a flow for each column downstream, or upstream, nearest first. */
  public List<Flow> flows() {
    return flows;
  }

  /** Returns why the answer may be incomplete. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the answer for people. */
  public String render() {
    List<String> lines = new ArrayList<>(List.of(Text.visible(title())));
    lines.addAll(body("  "));
    return withWarnings(lines, warnings);
  }

  /** Returns the content of {@link #toJson()} as ordered maps and lists. */
  public Map<String, Object> toMap() {
    return Maps.of(
        "subject",
        subject,
        "direction",
        Names.lower(direction.name()),
        "jobs",
        accesses.stream().map(Access::toMap).toList(),
        "columns",
        flows.stream().map(Flow::toMap).toList(),
        "warnings",
        warnings);
  }

  /** Returns the answer as JSON. */
  public String toJson() {
    return Json.write(toMap());
  }

  /** Returns a picture of the tables, with an arrow for each flow of values. */
  public String toSvg() {
    return SvgWriter.write(new ImpactPicture(this).draw());
  }

  /** Returns the picture as a page that loads nothing, in which a click lights up a path. */
  public String toHtml() {
    return HtmlWriter.write(new ImpactPicture(this).draw(), title(), toJson());
  }

  String title() {
    return (direction == Direction.DOWNSTREAM ? "Downstream of " : "Upstream of ") + subject;
  }

  List<String> body(String indent) {
    if (accesses.isEmpty() && flows.isEmpty()) {
      return List.of(
          indent
              + (direction == Direction.DOWNSTREAM
                  ? "No recorded job uses it."
                  : "No recorded job writes it."));
    }
    List<String> lines = new ArrayList<>();
    section(
        lines,
        indent,
        "Read by",
        describe(accesses.stream().filter(access -> access.kind().isRead()).toList()));
    section(
        lines, indent, "Perhaps read, with all other columns, by", jobs(Access.Kind.SELECT_ALL));
    section(lines, indent, "Written by", jobs(Access.Kind.WRITE));
    section(
        lines,
        indent,
        direction == Direction.DOWNSTREAM ? "Reaches" : "Comes from",
        flows.stream().map(Flow::toString).toList());
    return lines;
  }

  private List<String> jobs(Access.Kind kind) {
    return accesses.stream()
        .filter(access -> access.kind() == kind)
        .map(Access::job)
        .distinct()
        .toList();
  }

  private static void section(
      List<String> lines, String indent, String heading, List<String> items) {
    if (!items.isEmpty()) {
      lines.add(indent + heading);
      items.forEach(item -> lines.add(indent + "  " + Text.visible(item)));
    }
  }

  /** Names each job once, with its kinds of access. */
  static List<String> describe(List<Access> accesses) {
    Map<String, Set<Access.Kind>> kinds = new LinkedHashMap<>();
    accesses.forEach(
        access ->
            kinds
                .computeIfAbsent(access.job(), job -> EnumSet.noneOf(Access.Kind.class))
                .add(access.kind()));
    return kinds.entrySet().stream()
        .map(
            job ->
                job.getValue().stream()
                    .map(kind -> Names.lower(kind.name()).replace('_', ' '))
                    .collect(joining(", ", job.getKey() + " (", ")")))
        .toList();
  }

  static String withWarnings(List<String> lines, List<String> warnings) {
    Stream<String> more =
        warnings.isEmpty()
            ? Stream.empty()
            : Stream.concat(
                Stream.of("", "Warnings"),
                warnings.stream().flatMap(warning -> Text.wrap("  ", warning).stream()));
    return Stream.concat(lines.stream(), more).collect(joining("\n"));
  }
}
