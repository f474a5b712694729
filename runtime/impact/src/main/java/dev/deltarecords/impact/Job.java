package dev.deltarecords.impact;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.PlanKind;
import dev.deltarecords.lineage.result.Rewrite;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One job's lineage, reduced to what the graph needs.
 *
 * @param tables every table that it reads or writes
 * @param doubts why it may depend on more than is known
 */
record Job(
    String name, Set<String> tables, List<Access> accesses, List<Hop> hops, List<String> doubts) {
  static Job of(String name, Lineage lineage, Function<TableName, String> names) {
    Function<SourceColumn, ColumnName> named =
        source -> new ColumnName(names.apply(source.table()), source.column());
    TableName target = lineage.targetTable();
    Set<Access> accesses = new LinkedHashSet<>();
    Set<Hop> hops = new LinkedHashSet<>();
    for (ColumnLineage output : lineage.columns()) {
      ColumnName written =
          target == null ? null : new ColumnName(names.apply(target), output.name());
      Rewrite rewrite = rewrite(lineage, output, source -> named.apply(source).equals(written));
      // A column that only keeps its value is listed as its own source, but the job does not read
      // it.
      boolean onlyKept = rewrite == Rewrite.UNTOUCHED || rewrite == Rewrite.ASSIGNED;
      for (SourceColumn source : output.sources()) {
        ColumnName from = named.apply(source);
        if (!(onlyKept && from.equals(written))) {
          accesses.add(new Access(name, from, Access.Kind.VALUE));
        }
        if (written != null && !from.equals(written)) {
          hops.add(new Hop(from, name, written));
        }
      }
      if (written != null && rewrite != Rewrite.UNTOUCHED && lineage.planKind() == PlanKind.DML) {
        accesses.add(new Access(name, written, Access.Kind.WRITE));
      }
    }
    for (ColumnUse use : lineage.uses()) {
      accesses.add(
          new Access(name, named.apply(use.column()), Access.Kind.valueOf(use.kind().name())));
    }
    List<TableName> tables =
        Stream.concat(
                lineage.tablesRead().stream(),
                Stream.ofNullable(lineage.planKind() == PlanKind.DML ? target : null))
            .distinct()
            .toList();
    return new Job(
        name,
        tables.stream().map(names).collect(toSet()),
        List.copyOf(accesses),
        List.copyOf(hops),
        doubts(lineage, tables));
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

  private static List<String> doubts(Lineage lineage, List<TableName> tables) {
    Stream<String> gaps = lineage.gaps().stream().map(Gap::message);
    // A table shown as <unnamed 1> is left out, since a gap already reports it.
    Stream<String> partial =
        tables.stream()
            .filter(
                table ->
                    (table.catalog() == null || table.table().contains("/"))
                        && !table.table().startsWith("<"))
            .map(
                table ->
                    table.fqn()
                        + " is not a catalog.schema.table name, so it may be a declared table in disguise.");
    return Stream.concat(gaps, partial).distinct().toList();
  }
}
