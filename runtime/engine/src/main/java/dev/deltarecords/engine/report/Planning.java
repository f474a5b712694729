package dev.deltarecords.engine.report;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CompiledPlan;
import java.util.List;

/**
 * What came of planning a table that could be read.
 *
 * <p><b>Advanced:</b> only {@link TableRun.Builder} takes this. Read a run through {@link
 * TableRun}.
 */
public sealed interface Planning {
  /** Returns the table. */
  TableName table();

  /** The diff is safe. The plan may be empty. */
  record Accepted(CompiledPlan compiled) implements Planning {
    @Override
    public TableName table() {
      return compiled.plan().target();
    }
  }

  /** At least one rule refused the diff, of which {@code changes} are all the differences. */
  record Rejected(TableName table, List<ChangeRecord> changes, List<ValidationFailure> failures)
      implements Planning {
    /** Copies the lists, and requires a failure. */
    public Rejected {
      changes = List.copyOf(changes);
      failures = List.copyOf(failures);
      if (failures.isEmpty()) {
        throw new IllegalArgumentException("The rejection of " + table + " has no failure.");
      }
    }
  }

  /** The table is absent, and its declaration may not create it. */
  record Deferred(TableName table) implements Planning {}
}
