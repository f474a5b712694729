package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ConvertColumn;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;

/** Applies the rules in their fixed order. */
public final class Validation {
  private Validation() {}

  /**
   * Returns every reason to refuse a diff.
   *
   * @param added the backend's and the user's rules, which also see new tables
   */
  public static List<ValidationFailure> check(TableDiff diff, List<Rule> added) {
    List<ValidationFailure> failures = new ArrayList<>();
    if (diff.observed().isPresent()) {
      failures.addAll(Refusals.check(ScopeRules.ALL, diff));
      if (!failures.isEmpty()) {
        return failures;
      }
      if (!diff.differences().isEmpty()) {
        failures.addAll(Refusals.check(SafetyRules.ALL, diff));
        failures.addAll(Refusals.check(DependencyRules.ALL, diff));
        failures.addAll(Refusals.check(UnmodelledRules.ALL, diff));
        failures.addAll(Refusals.check(MigrationRules.ALL, diff));
      }
    }
    failures.addAll(StructDefaultRule.RULE.check(diff));
    failures.addAll(Refusals.check(GovernanceRules.ALL, diff));
    failures.addAll(Refusals.check(ProtocolRules.ALL, diff));
    failures.addAll(Refusals.check(added, diff));
    if (failures.isEmpty()) {
      failures.addAll(declarationErrors(diff));
    }
    return failures.isEmpty() ? HiddenRowsRule.check(diff) : failures;
  }

  /**
   * These would be compile errors, had the record been compiled with this release. They come last,
   * so that an older jar gets the same refusals as it always did.
   */
  private static List<ValidationFailure> declarationErrors(TableDiff diff) {
    return diff.desired().errors().stream()
        .map(error -> new ValidationFailure("InvalidDeclaration", error.code(), error.message()))
        .toList();
  }

  /**
   * Whether a diff leaves the table without the primary key that others may reference. A change of
   * {@code RELY} does not.
   */
  public static boolean changesPrimaryKey(TableDiff diff) {
    return !diff.differences(DropPrimaryKey.class).isEmpty()
        && diff.differences(SetPrimaryKey.class).stream()
            .noneMatch(
                set ->
                    Refusals.live(diff).primaryKey().orElseThrow().isOn(set.key().columns())
                        && diff.differences(ConvertColumn.class).stream()
                            .noneMatch(change -> set.key().columns().contains(change.column())));
  }
}
