package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.StatementException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Puts back the tags of a column that was not dropped after all. A policy may mask by tag, so the
 * column must not stay without them.
 */
record TagRestorer(Session session, Map<TableName, String> locations) {
  /**
   * Takes a table whose next statement has failed, and returns it with a warning if tags were lost.
   */
  TableState after(TableState table) {
    CompiledStatement failed = table.pending().get(0);
    ActionPlan plan = failed.plan();
    if (plan.untaggingForDrops().isEmpty()
        || plan.restoringTags(failed.index(), Optional.empty()).isEmpty()) {
      return table;
    }
    // An interrupt may be why the drop did not run, and must not stop this too.
    return session.despiteInterrupt(calm -> table.withWarnings(restore(calm, failed)));
  }

  private List<String> restore(Session calm, CompiledStatement failed) {
    TableName name = failed.target();
    Session.Read read = calm.read(calm.backend.reader.batch(Set.of(name), locations), name);
    Optional<ObservedTable> now = Optional.ofNullable(read.table());
    ActionPlan plan = failed.plan().restoringTags(failed.index(), now);
    List<String> warnings = new ArrayList<>();
    for (CompiledStatement statement : calm.backend.executor.compile(plan).statements()) {
      String column = "\"" + statement.action().subject() + "\" of " + name;
      try {
        calm.write(List.of(statement));
        warnings.add(
            "The column "
                + column
                + " was not dropped, so its tags were put back: "
                + statement.sql());
      } catch (StatementException e) {
        warnings.add(
            "The column "
                + column
                + " may be left without its tags, and so without any policy that masks by them. Sync again to drop it, or run: "
                + statement.sql()
                + "\nPutting them back failed: "
                + Text.excerpt(String.valueOf(e.getMessage())));
      }
    }
    return warnings;
  }
}
