package dev.deltarecords.impact;

import dev.deltarecords.impact.internal.ImpactText;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
    return direction == Direction.DOWNSTREAM
        ? ImpactText.downstream(title(), this)
        : ImpactText.upstream(title(), this);
  }

  /** Returns the content of {@link #toJson()} as ordered maps and lists. */
  public Map<String, Object> toMap() {
    return Maps.of(
        "subject",
        subject,
        "direction",
        direction.name().toLowerCase(Locale.ROOT),
        "jobs",
        accesses.stream().map(Access::toMap).toList(),
        "columns",
        flows.stream().map(Flow::toMap).toList(),
        "warnings",
        warnings);
  }

  /** Returns the answer as JSON. */
  public String toJson() {
    return Maps.toJson(toMap());
  }

  /** Returns a picture of the tables, with an arrow for each flow of values. */
  public String toSvg() {
    return new ImpactPicture(this).draw().toSvg();
  }

  /**
   * Returns the picture as a page that loads nothing, in which a click opens a table to its
   * columns.
   */
  public String toHtml() {
    return new ImpactPicture(this).page();
  }

  String title() {
    return (direction == Direction.DOWNSTREAM ? "Downstream of " : "Upstream of ") + subject;
  }
}
