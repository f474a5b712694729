package dev.deltarecords.examples;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.PlanExecutor;
import java.util.List;

/** A backend that records every statement before another backend runs it. */
record AuditedBackend(CatalogStateReader reader, PlanExecutor executor, List<String> audit)
    implements CatalogStateReader, PlanExecutor {
  @Override
  public CatalogState fetchState(TableName name) {
    return reader.fetchState(name);
  }

  @Override
  public CompiledPlan compile(ActionPlan plan) {
    for (Action action : plan.actions()) {
      if (action instanceof CreateTable create && !create.table().location().isEmpty()) {
        throw new UnsupportedActionException(action, "External tables cannot be audited.");
      }
    }
    return executor.compile(plan);
  }

  @Override
  public void execute(CompiledStatement statement) {
    audit.add(statement.sql());
    executor.execute(statement);
  }
}
