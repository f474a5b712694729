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
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.memory.InMemoryCatalog;

/** A backend with only the three methods that are required. */
record MinimalBackend(InMemoryCatalog client) implements CatalogStateReader, PlanExecutor {
  @Override
  public CatalogState fetchState(TableName name) {
    return client.table(name).<CatalogState>map(TablePresent::new).orElseGet(TableAbsent::new);
  }

  @Override
  public CompiledPlan compile(ActionPlan plan) {
    for (Action action : plan.actions()) {
      if (action instanceof CreateTable create && !create.table().location().isEmpty()) {
        throw new UnsupportedActionException(action, "This catalog has no external tables.");
      }
    }
    return client.compile(plan);
  }

  @Override
  public void execute(CompiledStatement statement) {
    client.execute(statement);
  }
}
