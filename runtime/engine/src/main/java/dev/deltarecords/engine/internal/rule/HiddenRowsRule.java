package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;

/** Refuses to fill, convert or test rows that a row filter or a mask may show only in part. */
final class HiddenRowsRule {
  private HiddenRowsRule() {}

  /** Takes a diff that can be planned. */
  static List<ValidationFailure> check(TableDiff diff) {
    List<Unmodelled> policies =
        diff.observed().stream()
            .flatMap(live -> live.unmodelled().stream())
            .filter(
                found ->
                    found.kind() == Unmodelled.Kind.MASK
                        || found.kind() == Unmodelled.Kind.ROW_FILTER)
            .toList();
    Rehearsal rehearsal =
        policies.isEmpty() ? null : Rehearsal.of(ActionPlan.of(diff)).orElse(null);
    if (rehearsal == null) {
      return List.of();
    }
    return policies.stream()
        .filter(
            policy ->
                policy.kind() == Unmodelled.Kind.ROW_FILTER
                    || rehearsal.columns().stream()
                        .anyMatch(column -> column.renamedFrom().equalsIgnoreCase(policy.name())))
        .map(
            policy ->
                new ValidationFailure(
                    "RowsAreHidden",
                    policy.name(),
                    "This change depends on the rows of "
                        + diff.desired().name()
                        + ", but "
                        + (policy.kind() == Unmodelled.Kind.MASK
                            ? "\"" + policy.name() + "\" is masked"
                            : "it has a row filter")
                        + ", so the sync might see only part of the truth. Have the table's owner lift that for the sync, or make this change in SQL."))
        .toList();
  }
}
