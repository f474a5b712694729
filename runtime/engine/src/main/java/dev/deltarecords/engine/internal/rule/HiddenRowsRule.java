package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.FillColumn;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.SetMask;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Refuses to fill, convert or test rows that a row filter or a mask may show only in part. Those
 * that the same sync sets count too, since they are set before any fill.
 */
final class HiddenRowsRule {
  private HiddenRowsRule() {}

  /** Takes a diff that can be planned. */
  static List<ValidationFailure> check(TableDiff diff) {
    ObservedTable live = diff.observed().orElse(null);
    if (live == null
        || (new LivePolicies(live).any().isEmpty() && !diff.desired().declaresPolicies())) {
      return List.of();
    }
    Rehearsal rehearsal = Rehearsal.of(ActionPlan.of(diff)).orElse(null);
    if (rehearsal == null) {
      return List.of();
    }
    LivePolicies before = new LivePolicies(live);
    LivePolicies during = new LivePolicies(rehearsal.shape());
    if (before.filters() || diff.desired().rowFilter().isPresent()) {
      return List.of(
          hidden(
              diff,
              live.name().table(),
              before.filters() ? "it has a row filter" : "this sync gives it a row filter",
              before.filters()));
    }
    List<ValidationFailure> failures = new ArrayList<>();
    for (Column column : rehearsal.columns()) {
      boolean wasMasked = before.masks(column.renamedFrom());
      if ((wasMasked || during.masks(column.name())) && !isNewAndOnlyFilled(diff, column)) {
        String name = wasMasked ? column.renamedFrom() : column.name();
        failures.add(
            hidden(
                diff,
                name,
                wasMasked ? "\"" + name + "\" is masked" : "this sync masks \"" + name + "\"",
                wasMasked));
      }
    }
    for (FillColumn fill : diff.differences(FillColumn.class)) {
      Optional<String> user =
          during
              .given(fill.column())
              .or(
                  () ->
                      FillSourceRules.liveColumnOf(diff, fill)
                          .flatMap(old -> before.given(old.name())));
      user.ifPresent(
          policy ->
              failures.add(
                  new ValidationFailure(
                      "NoSafeOrder",
                      fill.column(),
                      "Cannot "
                          + FillSourceRules.verb(fill)
                          + " "
                          + Refusals.column(diff, fill.column())
                          + ", because "
                          + policy
                          + " is given it, and may show other values before the fill than after. Fill the column in one sync, and use it in the next.")));
    }
    return failures;
  }

  /** The backend tests that the declared mask of a new column hides nothing from its fill. */
  private static boolean isNewAndOnlyFilled(TableDiff diff, Column column) {
    List<FillColumn> fills = diff.differences(FillColumn.class);
    return diff.desired().column(column.name()).flatMap(Column::mask).isPresent()
        && diff.differences(SetMask.class).stream()
            .noneMatch(set -> set.column().equals(column.name()) && set.previous().isPresent())
        && fills.stream()
            .anyMatch(
                fill ->
                    fill.column().equals(column.name())
                        && fill.purpose() == FillColumn.Purpose.NEW_COLUMN)
        && fills.stream()
            .flatMap(fill -> fill.sources().stream())
            .noneMatch(source -> source.column().equals(column.renamedFrom()));
  }

  private static ValidationFailure hidden(
      TableDiff diff, String subject, String cause, boolean isLive) {
    return new ValidationFailure(
        "RowsAreHidden",
        subject,
        "This change depends on the rows of "
            + diff.desired().name()
            + ", but "
            + cause
            + ", so the sync might see only part of the truth. "
            + (isLive
                ? "Have the table's owner lift that for the sync, or make this change in SQL."
                : "Make this change in one sync and hide the data in the next, with any copy of it."));
  }
}
