package dev.deltarecords.impact;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.Rewrite;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One job, reduced to what the graph needs. Its lineage says where values go. What would break it
 * comes from its recording or, less exactly, from the lineage too.
 *
 * @param tables every table that it reads or writes
 * @param streams those of them that it reads as streams
 * @param changeFeeds those whose change feed it reads in a batch
 */
record Job(
    Source source,
    Set<String> tables,
    Set<String> streams,
    Set<String> changeFeeds,
    List<Access> accesses,
    List<Hop> hops,
    List<Need> needs) {

  /**
   * A job as it was given.
   *
   * @param fromFile whether it is a file, which can be recorded again
   */
  record Source(String name, Lineage lineage, Optional<Recording> recording, boolean fromFile) {}

  static Job of(Source source, Function<TableName, String> names) {
    Lineage lineage = source.lineage();
    Set<String> tables = new LinkedHashSet<>();
    lineage.tablesRead().forEach(table -> tables.add(names.apply(table)));
    if (fillsTarget(lineage) && lineage.targetTable() != null) {
      tables.add(names.apply(lineage.targetTable()));
    }
    Job guessed = fromLineage(source, tables, names);
    return source.recording().map(known -> guessed.correctedBy(known, names)).orElse(guessed);
  }

  String name() {
    return source.name();
  }

  List<Gap> gaps() {
    return source.lineage().gaps();
  }

  /** Says who runs the job, and from where; empty if that was not recorded. */
  String describe(String place) {
    return source.recording().map(known -> known.describe(place)).orElse("");
  }

  private Job correctedBy(Recording recording, Function<TableName, String> names) {
    Function<String, String> named = text -> names.apply(TableName.parse(text));
    List<Need> exact =
        recording.needs().stream().map(need -> need.withTable(named.apply(need.table()))).toList();
    Set<ColumnName> read = new LinkedHashSet<>();
    Set<ColumnName> written = new LinkedHashSet<>();
    exact.forEach(need -> (need.written() ? written : read).add(need.column()));
    Set<String> filled = written.stream().map(ColumnName::table).collect(toSet());

    Set<Access> kept = new LinkedHashSet<>();
    for (Access access : accesses) {
      // A job that makes its table anew writes the columns, and needs none of them.
      boolean holds =
          access.kind() == Access.Kind.WRITE
              ? written.contains(access.column()) || !filled.contains(access.column().table())
              : access.kind().isRead() && read.contains(access.column());
      if (holds) {
        kept.add(access);
      }
    }
    Set<ColumnName> listed =
        kept.stream().filter(access -> access.kind().isRead()).map(Access::column).collect(toSet());
    read.stream()
        .filter(column -> !listed.contains(column))
        .forEach(column -> kept.add(new Access(name(), column, Access.Kind.SELECT)));
    written.forEach(column -> kept.add(new Access(name(), column, Access.Kind.WRITE)));
    return new Job(
        source,
        Stream.concat(tables.stream(), exact.stream().map(Need::table)).collect(toSet()),
        recording.streams().stream().map(named).collect(toSet()),
        recording.changeFeeds().stream().map(named).collect(toSet()),
        List.copyOf(kept),
        hops.stream().filter(hop -> read.contains(hop.from())).toList(),
        exact);
  }

  private static Job fromLineage(
      Source job, Set<String> tables, Function<TableName, String> names) {
    String name = job.name();
    Lineage lineage = job.lineage();
    Function<SourceColumn, ColumnName> named =
        source -> new ColumnName(names.apply(source.table()), source.column());
    TableName target = lineage.targetTable();
    Set<Access> accesses = new LinkedHashSet<>();
    Set<Hop> hops = new LinkedHashSet<>();
    Set<Need> needs = new LinkedHashSet<>();
    for (ColumnLineage output : lineage.columns()) {
      ColumnName written =
          target == null ? null : new ColumnName(names.apply(target), output.name());
      Rewrite rewrite = rewrite(lineage, output, source -> named.apply(source).equals(written));
      // A column that only keeps its value is listed as its own source, but is not read.
      boolean onlyKept = rewrite == Rewrite.UNTOUCHED || rewrite == Rewrite.ASSIGNED;
      for (SourceColumn source : output.sources()) {
        ColumnName from = named.apply(source);
        if (!(onlyKept && from.equals(written))) {
          accesses.add(new Access(name, from, Access.Kind.VALUE));
          needs.addAll(reading(name, from, lineage.fieldsRead(source)));
        }
        if (written != null && !from.equals(written)) {
          hops.add(new Hop(from, name, written));
        }
      }
      if (written != null && rewrite != Rewrite.UNTOUCHED && fillsTarget(lineage)) {
        accesses.add(new Access(name, written, Access.Kind.WRITE));
        if (!lineage.operation().matches("(Create|Replace).*") && !isLeftToDefault(output)) {
          needs.add(
              new Need(
                  name,
                  written.table(),
                  ColumnPath.of(written.column()),
                  true,
                  Need.Reason.NAME,
                  true,
                  ""));
        }
      }
    }
    for (ColumnUse use : lineage.uses()) {
      Access access =
          new Access(name, named.apply(use.column()), Access.Kind.valueOf(use.kind().name()));
      accesses.add(access);
      if (access.kind().isRead()) {
        needs.addAll(reading(name, access.column(), lineage.fieldsRead(use.column())));
      }
    }
    return new Job(
        job,
        tables,
        Set.of(),
        Set.of(),
        List.copyOf(accesses),
        List.copyOf(hops),
        List.copyOf(needs));
  }

  /** A query has a target if it is a stream's, or defines a table in a file of SQL. */
  private static boolean fillsTarget(Lineage lineage) {
    return lineage.planKind() == PlanKind.DML || lineage.planKind() == PlanKind.QUERY;
  }

  private static boolean isLeftToDefault(ColumnLineage output) {
    return output.transformationType() == TransformationType.LITERAL
        && output.transformation().equals("DEFAULT");
  }

  /** Lineage does not say where arrays and maps lie on the way to a field, so any counts whole. */
  private static List<Need> reading(String job, ColumnName column, List<List<String>> fields) {
    List<Need> needs = new ArrayList<>();
    for (List<String> field : fields.isEmpty() ? List.of(List.<String>of()) : fields) {
      ColumnPath path = ColumnPath.of(column.column());
      for (String step : field) {
        needs.add(new Need(job, column.table(), path, false, Need.Reason.NAME, false, ""));
        for (String unnamed : List.of("element", "key", "value")) {
          needs.add(
              new Need(
                  job, column.table(), path.child(unnamed), true, Need.Reason.NAME, false, ""));
        }
        path = path.child(step);
      }
      needs.add(new Need(job, column.table(), path, true, Need.Reason.NAME, false, ""));
    }
    return needs;
  }

  /**
   * Returns what the analyser recorded. A result that the first release saved has no such record.
   * There, a column counts as untouched only if its expression is its own name and nothing else;
   * any other column that feeds itself counts as read.
   */
  private static Rewrite rewrite(
      Lineage lineage, ColumnLineage output, Predicate<SourceColumn> isItself) {
    boolean untouched =
        lineage.rewriteOf(output) == Rewrite.NONE
            && lineage.operation().matches("(?i).*(merge|update).*")
            && output.sources().stream()
                .anyMatch(
                    source ->
                        isItself.test(source) && source.fqn().equals(output.transformation()));
    return untouched ? Rewrite.UNTOUCHED : lineage.rewriteOf(output);
  }
}
