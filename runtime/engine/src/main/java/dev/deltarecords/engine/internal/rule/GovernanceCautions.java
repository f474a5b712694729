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
              taggedTargets(diff, live, warnings);
              staleRemovals(diff, live, warnings);
            });
    return warnings;
  }

  /** Returns a warning for each declared mask or row filter that a verified table lacks. */
  public static List<String> missing(TableDiff diff) {
    LivePolicies live = new LivePolicies(diff.observed().orElseThrow());
    List<String> warnings = new ArrayList<>();
    for (SetMask set : diff.differences(SetMask.class)) {
      warnings.add(
          lacks(
              Refusals.column(diff, set.column()),
              "mask " + set.mask(),
              live.hasUnreadMask(set.column())));
    }
    for (SetRowFilter set : diff.differences(SetRowFilter.class)) {
      warnings.add(
          lacks(
              diff.desired().name().toString(),
              "row filter " + set.filter(),
              live.hasUnreadFilter()));
    }
    return warnings;
  }

  private static String lacks(String owner, String policy, boolean hasUnread) {
    return hasUnread
        ? owner
            + " may lack the declared "
            + policy
            + ": this release cannot read the one that it has. Compare them with SQL."
        : owner
            + " lacks the declared "
            + policy
            + ", so readers may see more than the record allows. Sync the table.";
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
      taggedSourcesOf(fill, live)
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

  /** A fill finds its rows by looking for nulls, and a mask can make any value look like one. */
  private static void taggedTargets(TableDiff diff, ObservedTable live, List<String> warnings) {
    for (FillColumn fill : diff.differences(FillColumn.class)) {
      boolean tagged =
          Stream.concat(
                  diff.desired().column(fill.column()).stream(),
                  FillSourceRules.liveColumnOf(diff, fill).stream())
              .anyMatch(column -> !column.tags().isEmpty());
      // A fill from a tagged column has a warning already.
      if (tagged && taggedSourcesOf(fill, live).findAny().isEmpty()) {
        warnings.add(
            "The fill of "
                + Refusals.column(diff, fill.column())
                + " looks for nulls in a column that has tags. A plan cannot see a policy that masks by tag. If there is one, sync as a principal that it exempts, or the fill may skip rows or overwrite values.");
      }
    }
  }

  private static Stream<String> taggedSourcesOf(FillColumn fill, ObservedTable live) {
    return fill.sources().stream()
        .map(ColumnPath::column)
        .distinct()
        .filter(source -> !live.column(source).orElseThrow().tags().isEmpty());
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
