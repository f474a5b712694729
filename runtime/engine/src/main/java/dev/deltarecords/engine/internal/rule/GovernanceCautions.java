package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.DropMask;
import dev.deltarecords.domain.plan.DropRowFilter;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.SetMask;
import dev.deltarecords.domain.plan.SetRowFilter;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What deserves a warning on a backend where masks, row filters and tags decide who sees what. */
public final class GovernanceCautions {
  private GovernanceCautions() {}

  /** Returns the warnings about a diff that is safe to apply. */
  public static List<String> of(TableDiff diff) {
    List<String> warnings = new ArrayList<>();
    diff.observed()
        .ifPresent(
            live -> {
              taggedDrops(diff, live, warnings);
              taggedSources(diff, live, warnings);
              staleRemovals(diff, live, warnings);
            });
    return warnings;
  }

  /** Returns a warning for each declared mask or row filter that a verified table lacks. */
  public static List<String> missing(TableDiff diff) {
    return Stream.concat(
            diff.differences(SetMask.class).stream()
                .map(
                    set ->
                        Refusals.column(diff, set.column())
                            + " lacks the declared mask "
                            + set.mask()),
            diff.differences(SetRowFilter.class).stream()
                .map(
                    set ->
                        diff.desired().name() + " lacks the declared row filter " + set.filter()))
        .map(fact -> fact + ", so readers may see more than the record allows. Sync the table.")
        .toList();
  }

  private static void taggedDrops(TableDiff diff, ObservedTable live, List<String> warnings) {
    Stream.concat(
            diff.differences(DropColumn.class).stream().map(DropColumn::observedPath),
            diff.differences(ConvertColumn.class).stream()
                .map(convert -> ColumnPath.of(convert.observedName())))
        .filter(
            path -> !path.isNested() && !live.column(path.column()).orElseThrow().tags().isEmpty())
        .forEach(
            path ->
                warnings.add(
                    "The tags of "
                        + Refusals.column(diff, path)
                        + " are removed one statement before its old values are dropped. If a policy masks it by tag, it is unmasked for that instant. Revoking SELECT beforehand closes the gap."));
  }

  private static void taggedSources(TableDiff diff, ObservedTable live, List<String> warnings) {
    for (FillColumn fill : diff.differences(FillColumn.class)) {
      fill.sources().stream()
          .map(ColumnPath::column)
          .distinct()
          .filter(source -> !live.column(source).orElseThrow().tags().isEmpty())
          .forEach(
              source ->
                  warnings.add(
                      "The values of "
                          + Refusals.column(diff, fill.column())
                          + " come from \""
                          + source
                          + "\", which has tags. A plan cannot see a policy that masks by tag. If there is one, sync as a principal that it exempts, and declare the tag on \""
                          + fill.column()
                          + "\"."));
    }
  }

  private static void staleRemovals(TableDiff diff, ObservedTable live, List<String> warnings) {
    DesiredTable desired = diff.desired();
    for (Column column : desired.columns()) {
      if (!column.removedMask().isEmpty()
          && diff.differences(DropMask.class).stream()
              .noneMatch(drop -> drop.column().equals(column.name()))) {
        stays(
                "mask of " + Refusals.column(diff, column.name()),
                live.column(column.name()).flatMap(Column::mask),
                column.removedMask())
            .ifPresent(warnings::add);
      }
    }
    if (!desired.removedRowFilter().isEmpty() && diff.differences(DropRowFilter.class).isEmpty()) {
      stays("row filter of " + desired.name(), live.rowFilter(), desired.removedRowFilter())
          .ifPresent(warnings::add);
    }
  }

  private static Optional<String> stays(String what, Optional<AccessPolicy> live, String removed) {
    return live.map(
        policy ->
            "The "
                + what
                + " stays, because its function is "
                + policy.function()
                + " and the record removes "
                + removed
                + ". Correct or delete \"removed\".");
  }
}
