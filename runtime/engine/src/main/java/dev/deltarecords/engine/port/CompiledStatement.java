package dev.deltarecords.engine.port;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.table.TableName;

/** The statement that applies action {@code index} of a plan. */
public record CompiledStatement(ActionPlan plan, int index, String sql) {
  /** Returns the table that the statement changes. */
  public TableName target() {
    return plan.target();
  }

  /** Returns the name that the table has when the statement runs. It differs up to a rename. */
  public TableName currentName() {
    return plan.nameAt(action());
  }

  /** Returns the action that the statement applies. */
  public Action action() {
    return plan.actions().get(index);
  }
}
