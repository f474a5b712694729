package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.sql.internal.race.ExpectedState;
import java.util.Map;

/**
 * Tells whether another writer has overtaken a plan. DDL cannot be made conditional, and most of a
 * stale plan would succeed: it could undo a newer revision, or drop a column that was added since.
 */
record Staleness(UnityReader reader) {
  /**
   * Reads the table before a plan's first statement, and again before one that drops columns or is
   * part of a migration.
   */
  boolean isOvertaken(CompiledStatement statement) {
    ActionPlan plan = statement.plan();
    if (statement.index() > 0) {
      return ExpectedState.needsFreshRead(statement)
          && !ExpectedState.holds(
              statement,
              reader
                  .definition(statement.currentName())
                  .map(now -> comparable(now, ExpectedState.before(statement))));
    }
    // A stale CREATE fails by itself.
    if (plan.observed().isEmpty()) {
      return false;
    }
    boolean touchesKeys =
        plan.actions().stream()
            .map(Action::aspect)
            .anyMatch(aspect -> aspect == Aspect.PRIMARY_KEY || aspect == Aspect.FOREIGN_KEYS);
    return (touchesKeys || !plan.observed().get().isRegistered())
        ? hasChanged(plan)
        : !reader
            .definition(statement.currentName())
            .map(now -> comparable(now, plan.observed().get()))
            .map(Staleness::definition)
            .equals(plan.observed().map(Staleness::definition));
  }

  /** Whether anything about the table differs from what the plan was made from. */
  boolean hasChanged(ActionPlan plan) {
    return !ExpectedState.startsFrom(
        plan,
        ExpectedState.read(reader, plan, plan.actions().get(0))
            .map(now -> comparable(now, plan.observed().orElse(now))));
  }

  /**
   * Whether a table that has just been renamed still has its masks, its row filter and its grants.
   */
  boolean keptGovernance(CompiledStatement rename) {
    ObservedTable before = ExpectedState.before(rename);
    if (Policies.areAbsent(before) && before.grants().isEmpty()) {
      return true;
    }
    return reader
        .definition(rename.target())
        .filter(now -> ExpectedState.hasPoliciesOf(before, comparable(now, before)))
        .filter(now -> before.grants().isEmpty() || reader.grants(now).equals(before.grants()))
        .isPresent();
  }

  /** Adds the policies that a fresh read may lack. Grants are left out of the comparison. */
  private ObservedTable comparable(ObservedTable now, ObservedTable expected) {
    return (Policies.areAbsent(expected) ? now : reader.withPolicies(now))
        .toBuilder().replaceGrants(expected.grants()).build();
  }

  /** Returns what one DESCRIBE shows: all but the tags and keys. */
  private static ObservedTable definition(ObservedTable table) {
    ObservedTable.Builder rest =
        ObservedTable.builderFrom(table)
            .kind(table.kind())
            .replaceColumns(
                table.columns().stream().map(column -> column.withTags(Map.of())).toList())
            .removePrimaryKey();
    table.features().forEach(rest::feature);
    table.tags().keySet().forEach(rest::removeTag);
    table.foreignKeys().forEach(key -> rest.removeForeignKey(key.name()));
    return rest.build();
  }
}
