package dev.deltarecords.impact;

import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.impact.internal.Usage;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All that an impact's pictures show: its columns, every hop among them, and the jobs on them. */
final class ImpactReach {
  final Set<ColumnName> columns;
  final List<Hop> hops;
  private final Impact impact;

  ImpactReach(Impact impact) {
    this.impact = impact;
    columns = new LinkedHashSet<>(impact.columns);
    impact.flows().forEach(flow -> columns.addAll(List.of(flow.from(), flow.to())));
    hops = impact.graph.hopsAmong(columns);
  }

  /** Returns the data of {@code impact.js}. */
  Map<String, Object> toMap() {
    List<Access> accesses = accesses();
    return Maps.of(
        "caption", ImpactText.caption(impact),
        "warnings", impact.warnings(),
        "subject",
            impact.columns.stream()
                .map(column -> List.of(column.table(), column.column()))
                .toList(),
        "hops", hops.stream().map(Usage::row).toList(),
        "accesses", accesses.stream().map(Usage::row).toList(),
        "places",
            accesses.stream()
                .map(Access::job)
                .distinct()
                .map(job -> List.of(job, impact.placeIn(job)))
                .toList(),
        "result", impact.toMap());
  }

  /** Returns the answer's own accesses, and those of the same kinds to the columns it leads to. */
  List<Access> accesses() {
    List<ColumnName> reached =
        columns.stream().filter(column -> !impact.columns.contains(column)).toList();
    return Stream.concat(
            impact.accesses().stream(),
            impact.graph.accesses(reached).stream()
                .filter(
                    access ->
                        impact.direction == Impact.Direction.DOWNSTREAM
                            || access.kind() == Access.Kind.WRITE))
        .sorted(Comparator.comparing(Access::job, ColumnName.NAME_ORDER))
        .toList();
  }
}
