package dev.deltarecords.impact;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.impact.internal.ImpactText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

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
  private final List<Need> needs;
  private final List<Access> accesses;
  private final List<Flow> flows;
  private final List<String> warnings;

  /** Asks about a table, or about one column or field of it. */
  Impact(
      String subject,
      Direction direction,
      Subject table,
      Optional<ColumnPath> path,
      ColumnGraph graph,
      Function<List<Flow>, List<String>> warnings) {
    boolean downstream = direction == Direction.DOWNSTREAM;
    this.subject = subject;
    this.direction = direction;
    this.columns =
        path.map(asked -> graph.columns(table, asked)).orElseGet(() -> graph.columns(table));
    this.graph = graph;
    this.needs = path.map(asked -> graph.needs(table, asked)).orElseGet(() -> graph.needs(columns));
    // Accesses and flows are of whole columns. For a field, only the jobs that need it count.
    boolean field = downstream && path.filter(ColumnPath::isNested).isPresent();
    Set<String> readers = jobsThat(false);
    Set<String> writers = jobsThat(true);
    this.accesses =
        graph.accesses(columns).stream()
            .filter(access -> downstream || access.kind() == Access.Kind.WRITE)
            .filter(
                access ->
                    !field
                        || access.kind() == Access.Kind.SELECT_ALL
                        || (access.kind().isRead() ? readers : writers).contains(access.job()))
            .toList();
    Predicate<Hop> first = hop -> !field || readers.contains(hop.job());
    this.flows =
        List.copyOf(downstream ? graph.downstream(columns, first) : graph.upstream(columns, first));
    this.warnings = List.copyOf(warnings.apply(flows));
  }

  private Set<String> jobsThat(boolean write) {
    return needs.stream().filter(need -> need.written() == write).map(Need::job).collect(toSet());
  }

  /**
   * Says where a job uses it: the application, when it last ran, and the line of SQL or code.
   *
   * @return empty text if that was not recorded
   * @hidden
   */
  @Internal
  public String placeIn(String job) {
    return graph.describe(
        job, Need.bestPlace(needs.stream().filter(need -> need.job().equals(job))));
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
        accesses.stream().map(access -> access.toMap(placeIn(access.job()))).toList(),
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
