package dev.deltarecords.impact;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.lineage.result.Gap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says why an answer may be incomplete, and what else a change may do to jobs. */
record Warnings(ColumnGraph graph) {
  private static final int MOST_NAMED = 10;

  /** Without this, an empty answer would look safe. */
  List<String> nothingChecked(List<Subject> tables, String what) {
    if (tables.stream().anyMatch(graph::mentions)) {
      return List.of();
    }
    List<String> known = graph.tables();
    return List.of(
        "NOTHING WAS CHECKED: no job mentions "
            + what
            + ", which is not the same as no impact. "
            + (known.isEmpty()
                ? "The jobs name no table."
                : "The jobs name "
                    + known.stream().limit(3).collect(joining(", "))
                    + (known.size() > 3 ? " and " + (known.size() - 3) + " more." : "."))
            + " If they know the catalog by another name, map it with --catalog FROM=TO or Jobs.withCatalog.");
  }

  /** Returns the doubts about which jobs need the columns of these tables. */
  List<String> aboutNeeds(List<Subject> tables) {
    return doubts(tables, job -> false);
  }

  /**
   * Returns those doubts for one table. A rule cannot see whether jobs mention other declared
   * tables, but it can see that they know this one only under another catalog.
   */
  List<String> aboutChanging(Subject table) {
    TableName name = table.liveName();
    List<String> known = graph.tables();
    boolean unmapped =
        known.stream().noneMatch(other -> other.startsWith(name.catalog() + "."))
            && known.stream()
                .anyMatch(other -> other.endsWith("." + name.schema() + "." + name.table()));
    return Stream.concat(
            unmapped ? nothingChecked(List.of(table), name.toString()).stream() : Stream.empty(),
            aboutNeeds(List.of(table)).stream())
        .toList();
  }

  /** Returns those doubts, and the ones about where any job's values go. */
  List<String> aboutEveryFlow(List<Subject> tables) {
    return doubts(tables, job -> true);
  }

  /** Returns those doubts, and the ones about where values go, there and along some flows. */
  List<String> aboutFlows(List<Subject> tables, List<Flow> flows) {
    Set<String> reached =
        flows.stream()
            .flatMap(flow -> Stream.of(flow.from().table(), flow.to().table()))
            .collect(toSet());
    return doubts(
        tables, job -> uses(job, tables) || job.tables().stream().anyMatch(reached::contains));
  }

  private List<String> doubts(List<Subject> tables, Predicate<Job> flowsMatter) {
    List<String> warnings = new ArrayList<>();
    List<String> inexact = new ArrayList<>();
    for (Job job : tables.isEmpty() ? List.<Job>of() : graph.jobs()) {
      boolean recorded = job.source().recording().isPresent();
      boolean uses = uses(job, tables);
      Stream<String> gaps =
          job.gaps().stream()
              .filter(gap -> flowsMatter.test(job) || (!recorded && (uses || mayHideTable(gap))))
              .map(Gap::message);
      Stream<String> sources =
          job.source().recording().stream()
              .flatMap(recording -> recording.unknownSources().stream())
              .map(kind -> "It reads a " + kind + ", which may be a declared table in disguise.");
      Stream<String> names =
          job.tables().stream()
              .sorted()
              .filter(name -> tables.stream().anyMatch(table -> isInDoubt(name, table)))
              .map(
                  name ->
                      name
                          + " is not a catalog.schema.table name, so it may be a declared table in disguise.");
      String reasons =
          Stream.of(gaps, sources, names).flatMap(some -> some).distinct().collect(joining(" "));
      if (!reasons.isEmpty()) {
        warnings.add("Job " + named(job) + " is not fully checked: " + reasons);
      }
      if (uses && !recorded && job.source().fromFile()) {
        inexact.add(job.name());
      }
    }
    if (!inexact.isEmpty()) {
      warnings.add(
          "The answer is less exact for "
              + some(inexact, ", ")
              + ": such a plan does not tell a star from a list of names, as one that today's listeners or SqlJobs record does. Record those jobs again, and delete the old files.");
    }
    return warnings;
  }

  private static boolean uses(Job job, List<Subject> tables) {
    return job.tables().stream()
        .anyMatch(name -> tables.stream().anyMatch(table -> table.isKnownAs(name)));
  }

  private static boolean mayHideTable(Gap gap) {
    return gap.kind() != Gap.Kind.UNBOUND_ATTRIBUTE && gap.kind() != Gap.Kind.LOST_DETAIL;
  }

  private static boolean isInDoubt(String name, Subject table) {
    return Subject.isPath(name)
        ? table.mayBeAt(name)
        : table.isKnownAs(name)
            && table.names().stream().noneMatch(full -> name.equals(full.toString()));
  }

  /** Returns the warnings about jobs that a change may stop, although they do not need it. */
  List<String> about(Subject table, ColumnChange change) {
    String name = table.liveName() + "." + change.path();
    return Stream.of(
            listing(
                "Adding "
                    + name
                    + " may break jobs that take columns by position or write all of a star, as an INSERT without a column list, a union and a MERGE with SET * do. Name the columns in ",
                change.kind() == ColumnChange.Kind.ADD
                    ? countingColumns(table, change.path())
                    : List.of()),
            listing(
                "Delta stops a stream at the change of "
                    + name
                    + ", even one that does not use it. To go on from its checkpoint, a stream needs a schemaTrackingLocation. The table is streamed by ",
                stopped(table, change, Job::streams)),
            listing(
                "Delta cannot read a change feed across the change of "
                    + name
                    + ", even for a job that does not use it. Read up to the change, and go on from the version after it. The feed is read by ",
                stopped(table, change, Job::changeFeeds)),
            listing(
                "The new name "
                    + table.liveName()
                    + "."
                    + change.name()
                    + " may be ambiguous in jobs that also use that name of another table. If they join the two, check that it is qualified in ",
                clashing(table, change)))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> listing(String warning, List<String> jobs) {
    return jobs.isEmpty() ? Optional.empty() : Optional.of(warning + some(jobs, "; ") + ".");
  }

  private List<String> stopped(
      Subject table, ColumnChange change, Function<Job, Set<String>> followed) {
    return graph.jobsUsing(table).stream()
        .filter(
            job -> change.breaksJobs() && followed.apply(job).stream().anyMatch(table::isKnownAs))
        .map(Warnings::named)
        .toList();
  }

  /** An analysed plan does not show whether a name was qualified, so this is no refusal. */
  private List<String> clashing(Subject table, ColumnChange change) {
    boolean newName =
        change.kind() == ColumnChange.Kind.ADD || change.kind() == ColumnChange.Kind.RENAME;
    if (!newName || change.path().isNested()) {
      return List.of();
    }
    // A join can also be written as a WHERE.
    Predicate<Access> joins =
        access ->
            (access.kind() == Access.Kind.JOIN || access.kind() == Access.Kind.FILTER)
                && table.isKnownAs(access.column().table());
    Predicate<Need> clashes =
        need ->
            need.reason() == Need.Reason.NAME
                && !need.written()
                && !table.isKnownAs(need.table())
                && need.path().column().equalsIgnoreCase(change.name());
    return graph.jobsUsing(table).stream()
        .filter(job -> job.accesses().stream().anyMatch(joins))
        .filter(job -> job.needs().stream().anyMatch(clashes))
        .map(Warnings::named)
        .toList();
  }

  /** A job that names each column that it reads is not changed by another one. */
  private List<String> countingColumns(Subject table, ColumnPath added) {
    List<Need> siblings =
        graph.needs(graph.columns(table)).stream()
            .filter(need -> need.path().parts().size() == added.parts().size())
            .filter(need -> need.path().sibling(added.name()).startsWith(added))
            .toList();
    Set<List<Object>> named =
        siblings.stream()
            .filter(need -> need.reason() == Need.Reason.NAME)
            .map(need -> List.<Object>of(need.job(), need.path()))
            .collect(toSet());
    Map<String, String> jobs = new LinkedHashMap<>();
    siblings.stream()
        .filter(need -> need.written() || !named.contains(List.<Object>of(need.job(), need.path())))
        .filter(this::minds)
        .forEach(
            need ->
                jobs.putIfAbsent(
                    need.job(), named(need.job(), graph.describe(need.job(), need.place()))));
    return List.copyOf(jobs.values());
  }

  /**
   * Whether a job that has this need, and does not name the column, fails with one more beside it.
   */
  private boolean minds(Need need) {
    Stream<Need> writes = graph.needsOf(need.job()).stream().filter(Need::written);
    return switch (need.reason()) {
      case POSITION -> true;
      // The star of a MERGE asks its source for each of the target's columns and fields.
      case MATCHED -> need.written();
      case RESULT ->
          need.written()
              ? writes.anyMatch(
                  write ->
                      write.reason() == Need.Reason.MATCHED && write.column().equals(need.column()))
              // A star that is written by name would bring a column that the target lacks.
              : writes.anyMatch(
                  write ->
                      write.reason() != Need.Reason.MATCHED
                          && write.path().name().equalsIgnoreCase(need.path().name()));
      case NAME, COMPARED -> false;
    };
  }

  static String named(Job job) {
    return named(job.name(), job.describe(""));
  }

  private static String named(String job, String description) {
    return description.isEmpty() ? job : job + " (" + description + ")";
  }

  static String some(List<String> items, String separator) {
    return items.stream().limit(MOST_NAMED).collect(joining(separator))
        + (items.size() > MOST_NAMED ? " and " + (items.size() - MOST_NAMED) + " more" : "");
  }
}
