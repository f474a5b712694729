package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.impact.internal.JobsRule;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Refuses to drop, rename or convert a column that a job reads, and to rename a table that a job
 * uses.
 */
record ColumnReadByJobs(ColumnGraph graph, List<String> allowed, String allowOption)
    implements JobsRule {
  private static final int MOST_NAMED = 10;

  @Override
  public Rule allowedWith(String option) {
    return new ColumnReadByJobs(graph, allowed, option);
  }

  @Override
  public List<ValidationFailure> check(TableDiff diff) {
    Stream<ValidationFailure> columns =
        diff.differences().stream()
            .flatMap(difference -> ColumnChange.of(difference).stream())
            .filter(ColumnChange::breaksJobs)
            .flatMap(
                change ->
                    PlanImpact.namesOf(diff.desired().name(), diff.differences())
                        .flatMap(table -> check(table, change).stream()));
    return Stream.concat(
            diff.differences(RenameTable.class).stream()
                .flatMap(rename -> check(rename.from()).stream()),
            columns)
        .toList();
  }

  private Optional<ValidationFailure> check(TableName renamed) {
    if (!graph.mentions(renamed) || ColumnGraph.aliases(renamed).anyMatch(allowed::contains)) {
      return Optional.empty();
    }
    return Optional.of(
        new ValidationFailure(
            "TableUsedByJobs",
            renamed.toString(),
            "Cannot rename "
                + renamed
                + ": it is used by "
                + some(graph.jobsUsing(renamed))
                + ". Change those jobs and record their plans again, or accept the impact with "
                + allowOption
                + renamed
                + " or Jobs.rule(...)."));
  }

  private Optional<ValidationFailure> check(TableName table, ColumnChange change) {
    ColumnPath path = change.path();
    String name = table + "." + path;
    List<ColumnName> columns = graph.columns(table, path.toString());
    List<String> readers =
        ImpactText.jobs(
            graph.accesses(columns).stream().filter(access -> access.kind().isRead()).toList());
    if (readers.isEmpty() || isAllowed(table, path.toString().toLowerCase(Locale.ROOT))) {
      return Optional.empty();
    }
    List<Flow> flows = graph.downstream(columns);
    // List only the longest flows: "a → b" adds nothing to "a → b → c".
    Set<ColumnName> passed =
        flows.stream().flatMap(flow -> flow.hops().stream()).map(Hop::from).collect(toSet());
    return Optional.of(
        new ValidationFailure(
            "ColumnReadByJobs",
            path.toString(),
            "Cannot "
                + change.kind().name().toLowerCase(Locale.ROOT)
                + " "
                + name
                + ": "
                + (path.isNested() ? "its column" : "it")
                + " is read by "
                + some(readers)
                + "."
                + (flows.isEmpty()
                    ? ""
                    : " Its values reach "
                        + some(flows.stream().map(flow -> flow.to().toString()).toList())
                        + ".")
                + " Change those jobs and record their plans again, or accept the impact with "
                + allowOption
                + name
                + " or Jobs.rule(...).",
            flows.stream()
                .filter(flow -> !passed.contains(flow.to()))
                .map(Flow::toString)
                .toList()));
  }

  private boolean isAllowed(TableName table, String path) {
    return Stream.of(
            "", table.table() + ".", table.schema() + "." + table.table() + ".", table + ".")
        .anyMatch(prefix -> allowed.contains(prefix + path));
  }

  private static String some(List<String> items) {
    return items.stream().limit(MOST_NAMED).collect(joining(", "))
        + (items.size() > MOST_NAMED ? " and " + (items.size() - MOST_NAMED) + " more" : "");
  }
}
