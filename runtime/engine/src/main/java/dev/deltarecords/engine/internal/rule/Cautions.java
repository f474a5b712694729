package dev.deltarecords.engine.internal.rule;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What deserves a warning in a diff that is safe to apply. */
public final class Cautions {
  private Cautions() {}

  /** Returns the warnings about a plan. */
  public static List<String> of(TableDiff diff) {
    List<String> warnings = new ArrayList<>();
    Set<ColumnPath> added =
        diff.differences(AddColumn.class).stream().map(AddColumn::path).collect(toSet());
    if (!added.isEmpty()) {
      order(diff, List.of(), diff.desired().columns(), added, warnings);
    }
    if (!diff.differences(FillColumn.class).isEmpty()) {
      warnings.add(
          "Existing rows of "
              + diff.desired().name()
              + " are rewritten. A stream that reads the table stops at that commit unless it sets skipChangeCommits, and the change data feed, if it is on, has an update for each row.");
    }
    for (DropPrimaryKey drop : diff.differences(DropPrimaryKey.class)) {
      if (!diff.differences(SetPrimaryKey.class).isEmpty()) {
        warnings.add(rebuilt(diff, "primary", drop.name()));
      }
    }
    for (DropForeignKey drop : diff.differences(DropForeignKey.class)) {
      if (Refusals.live(diff).foreignKeys().stream()
          .anyMatch(key -> key.name().equals(drop.name()) && isSetAgain(key, diff))) {
        warnings.add(rebuilt(diff, "foreign", drop.name()));
      }
    }
    return warnings;
  }

  private static boolean isSetAgain(ForeignKey dropped, TableDiff diff) {
    List<String> columns = new ArrayList<>(dropped.columns());
    for (RenameColumn rename : diff.differences(RenameColumn.class)) {
      int at = rename.from().isNested() ? -1 : dropped.columns().indexOf(rename.from().column());
      if (at >= 0) {
        columns.set(at, rename.to());
      }
    }
    return diff.differences(SetForeignKey.class).stream()
        .map(SetForeignKey::key)
        .anyMatch(
            key ->
                key.references().equals(dropped.references())
                    && Set.copyOf(key.columns()).equals(Set.copyOf(columns)));
  }

  private static String rebuilt(TableDiff diff, String kind, String name) {
    return "The "
        + kind
        + " key "
        + name
        + " of "
        + diff.desired().name()
        + " is dropped and made again. It then has only the options that the record declares, so it is RELY only with \"rely = true\".";
  }

  private static void order(
      TableDiff diff,
      List<String> parent,
      List<Column> declared,
      Set<ColumnPath> added,
      List<String> warnings) {
    List<ColumnPath> paths =
        declared.stream()
            .map(
                column ->
                    new ColumnPath(
                        Stream.concat(parent.stream(), Stream.of(column.name())).toList()))
            .toList();
    List<ColumnPath> fromFirstAdded =
        paths.stream().dropWhile(path -> !added.contains(path)).toList();
    fromFirstAdded.stream()
        .filter(path -> !added.contains(path))
        .findFirst()
        .ifPresent(
            next ->
                warnings.add(
                    "The new "
                        + Refusals.column(diff, fromFirstAdded.get(0))
                        + " goes last, although the record has it before \""
                        + next.name()
                        + "\". A table created from this record will have another order, so an INSERT by position could swap values. Move the component to the end, or insert by name."));
    for (int i = 0; i < paths.size(); i++) {
      List<Column> inside = declared.get(i).inside();
      if (!inside.isEmpty()) {
        order(diff, paths.get(i).parts(), inside, added, warnings);
      }
    }
  }
}
