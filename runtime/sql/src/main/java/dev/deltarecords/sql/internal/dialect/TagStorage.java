package dev.deltarecords.sql.internal.dialect;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.sql.internal.delta.PropertyActions;
import dev.deltarecords.sql.internal.text.Ddl;
import java.util.List;
import java.util.Optional;

/** Where a backend keeps tags and keys, for which Delta itself has no place. */
public enum TagStorage {
  /** In Unity Catalog, which has SQL for them. */
  CATALOG {
    @Override
    String statement(Action action, Ddl ddl) {
      return action.accept(ddl);
    }

    @Override
    List<Action> bookkeeping(ActionPlan plan) {
      return List.of();
    }
  },

  /** In table properties. */
  PROPERTIES {
    @Override
    String statement(Action action, Ddl ddl) {
      if (action instanceof RenameTable rename) {
        return ddl.renameWithinCatalog(rename);
      }
      return action instanceof CreateTable create
          ? ddl.create(create.table(), Optional.empty(), PropertyActions.propertiesOf(create))
          : PropertyActions.standingFor(action).accept(ddl);
    }

    @Override
    List<Action> bookkeeping(ActionPlan plan) {
      return PropertyActions.bookkeeping(plan);
    }
  };

  abstract String statement(Action action, Ddl ddl);

  /** Returns further actions that keep the stored tags and keys right. */
  abstract List<Action> bookkeeping(ActionPlan plan);
}
