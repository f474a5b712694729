package dev.deltarecords.sql.internal.dialect;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;

/** An executor that leaves all planning to its {@link Dialect}. */
public interface DialectExecutor extends PlanExecutor {
  /** Returns the dialect. */
  Dialect dialect();

  @Override
  default CompiledPlan compile(ActionPlan plan) {
    return dialect().compile(plan);
  }

  @Override
  default String backendName() {
    return dialect().backendName();
  }

  @Override
  default List<Rule> rules() {
    return dialect().limits();
  }

  @Override
  default List<Action> bookkeeping(ActionPlan plan) {
    return dialect().tags().bookkeeping(plan);
  }
}
