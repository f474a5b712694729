package dev.deltarecords.impact;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.impact.internal.ImpactText;
import dev.deltarecords.impact.internal.JobsRule;
import dev.deltarecords.impact.internal.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Refuses to drop, rename or convert a column that a job needs, and to rename a table that a job
 * uses.
 *
 * @param strict whether it also refuses a change that has a warning
 */
record ColumnReadByJobs(ColumnGraph graph, List<String> allowed, String allowOption, boolean strict)
    implements JobsRule {
  @Override
  public Rule allowedWith(String option) {
    return new ColumnReadByJobs(graph, allowed, option, strict);
  }

  @Override
  public List<String> nothingChecked(Tables declared, UnaryOperator<TableName> mapping) {
    List<Subject> tables =
        declared.toList().stream().map(table -> Subject.declared(table, mapping)).toList();
    return new Warnings(graph).nothingChecked(tables, "any declared table");
  }

  @Override
  public Usage usage(List<DesiredTable> declared) {
    return DeclaredUsage.of(graph, declared);
  }

  @Override
  public List<ValidationFailure> check(TableDiff diff) {
    Subject table =
        Subject.planned(
            diff.desired().name(),
            diff.differences(),
            diff.observed().map(ObservedTable::location).orElse(""));
    List<ValidationFailure> failures = new ArrayList<>();
    for (RenameTable rename : diff.differences(RenameTable.class)) {
      if (Subject.aliases(rename.from()).noneMatch(allowed::contains)) {
        checkRename(new Subject(List.of(rename.from()), Optional.of("")))
            .or(
                () ->
                    unchecked(
                        rename.from().toString(),
                        rename.from().toString(),
                        new Warnings(graph).aboutChanging(table)))
            .ifPresent(failures::add);
      }
    }
    diff.differences().stream()
        .flatMap(difference -> ColumnChange.of(difference).stream())
        .filter(change -> !isAllowed(table, change.path()))
        .forEach(
            change ->
                check(table, change)
                    .or(() -> checkStrictly(table, change))
                    .ifPresent(failures::add));
    return failures;
  }

  private Optional<ValidationFailure> checkRename(Subject renamed) {
    if (!graph.mentions(renamed)) {
      return Optional.empty();
    }
    String name = renamed.liveName().toString();
    List<String> jobs = graph.jobsUsing(renamed).stream().map(Warnings::named).toList();
    return Optional.of(
        new ValidationFailure(
            "TableUsedByJobs",
            name,
            "Cannot rename "
                + name
                + ": it is used by "
                + Warnings.some(jobs, ", ")
                + "."
                + remedy(name)));
  }

  private Optional<ValidationFailure> check(Subject table, ColumnChange change) {
    ColumnPath path = change.path();
    List<Need> broken =
        graph.needs(table, path).stream().filter(need -> need.isBrokenBy(change.kind())).toList();
    if (broken.isEmpty()) {
      return Optional.empty();
    }
    String name = table.liveName() + "." + path;
    Impact impact =
        new Impact(
            name, Impact.Direction.DOWNSTREAM, table, Optional.of(path), graph, flows -> List.of());
    Set<String> readers =
        broken.stream().filter(need -> !need.written()).map(Need::job).collect(toSet());
    List<String> reading =
        ImpactText.jobs(
            impact.accesses().stream()
                .filter(access -> access.kind().isRead() && readers.contains(access.job()))
                .toList());
    List<String> writing = broken.stream().filter(Need::written).map(Need::job).distinct().toList();
    List<Flow> flows = impact.flows();
    // List only the longest flows: "a → b" adds nothing to "a → b → c".
    Set<ColumnName> passed =
        flows.stream().flatMap(flow -> flow.hops().stream()).map(Hop::from).collect(toSet());
    boolean onlyItsColumn = broken.stream().noneMatch(need -> need.path().startsWith(path));
    return Optional.of(
        new ValidationFailure(
            "ColumnReadByJobs",
            path.toString(),
            "Cannot "
                + change.kind().name().toLowerCase(Locale.ROOT)
                + " "
                + name
                + ": "
                + (onlyItsColumn ? "its column" : "it")
                + " is "
                + (reading.isEmpty() ? "" : "read by " + Warnings.some(reading, ", "))
                + (reading.isEmpty() || writing.isEmpty() ? "" : ", and ")
                + (writing.isEmpty() ? "" : "written by " + Warnings.some(writing, ", "))
                + "."
                + (flows.isEmpty()
                    ? ""
                    : " Its values reach "
                        + Warnings.some(
                            flows.stream().map(flow -> flow.to().toString()).toList(), ", ")
                        + ".")
                + places(broken)
                + remedy(name),
            flows.stream()
                .filter(flow -> !passed.contains(flow.to()))
                .map(Flow::toString)
                .toList()));
  }

  private String places(List<Need> broken) {
    List<String> places =
        broken.stream()
            .map(Need::job)
            .distinct()
            .map(
                job ->
                    graph.describe(
                        job,
                        Need.bestPlace(broken.stream().filter(need -> need.job().equals(job)))))
            .filter(place -> !place.isEmpty())
            .map(place -> "[" + place + "]")
            .toList();
    return places.isEmpty() ? "" : " See " + Warnings.some(places, ", ") + ".";
  }

  private String remedy(String name) {
    return " Change those jobs and record their plans again, or accept the impact with "
        + allowOption
        + name
        + " or Jobs.rule(...).";
  }

  private Optional<ValidationFailure> checkStrictly(Subject table, ColumnChange change) {
    Warnings warnings = new Warnings(graph);
    List<String> all = new ArrayList<>(warnings.about(table, change));
    if (change.breaksJobs()) {
      all.addAll(warnings.aboutChanging(table));
    }
    return unchecked(change.path().toString(), table.liveName() + "." + change.path(), all);
  }

  private Optional<ValidationFailure> unchecked(
      String subject, String name, List<String> warnings) {
    return !strict || warnings.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ValidationFailure(
                "JobsMayBreak",
                subject,
                "The check of jobs is strict, and cannot show that the change of "
                    + name
                    + " is safe. Clear the warnings below, or accept the impact with "
                    + allowOption
                    + name
                    + " or Jobs.strictRule(...).",
                warnings));
  }

  private boolean isAllowed(Subject table, ColumnPath path) {
    Stream<String> prefixes =
        table.names().stream().flatMap(Subject::aliases).map(name -> name + ".");
    return Stream.concat(Stream.of(""), prefixes)
        .anyMatch(prefix -> allowed.contains(prefix + path.toString().toLowerCase(Locale.ROOT)));
  }
}
