package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.SchemaStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.SchemaRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The schemas that a run may create. */
final class Schemas {
  private final Session session;
  private final Map<SchemaName, SchemaRun> runs = new TreeMap<>();

  /** Looks up each schema that one of the declarations would create. */
  Schemas(Session session, List<DesiredTable> tables) {
    this.session = session;
    Map<SchemaName, String> comments = new HashMap<>();
    tables.stream()
        .filter(table -> table.createsSchema() && table.scope() == TableScope.FULL)
        .forEach(
            table ->
                comments.merge(
                    table.name().schemaName(),
                    table.schemaComment(),
                    (first, second) -> first.isEmpty() ? second : first));
    if (session.backend.executor instanceof SchemaStore store) {
      comments.forEach((schema, comment) -> runs.put(schema, plan(store, schema, comment)));
    }
  }

  private static SchemaRun plan(SchemaStore store, SchemaName schema, String comment) {
    try {
      return store.hasSchema(schema)
          ? SchemaRun.present(schema)
          : SchemaRun.planned(schema, store.compileSchema(schema, comment));
    } catch (ReadException e) {
      return SchemaRun.unreadable(schema, ReadFailure.of(e));
    }
  }

  /** Whether a schema is yet to be created, so that none of its tables exists. */
  boolean isMissing(SchemaName schema) {
    SchemaRun run = runs.get(schema);
    return run != null
        && !run.plannedSqlStatements().isEmpty()
        && run.changeState() != ChangeState.APPLIED;
  }

  void create() {
    runs.replaceAll(
        (schema, run) ->
            isMissing(schema) ? create((SchemaStore) session.backend.executor, run) : run);
  }

  private SchemaRun create(SchemaStore store, SchemaRun run) {
    try {
      session.requireNoInterrupt();
      store.createSchema(run.plannedSqlStatements().get(0));
      return run.executed(Optional.empty());
    } catch (StatementException e) {
      // Another sync may have got there first.
      SchemaRun now = plan(store, run.name(), "");
      return now.changeState() == ChangeState.UNCHANGED
              && e.outcome() != StatementException.Outcome.UNKNOWN
          ? now
          : run.executed(Optional.of(e));
    }
  }

  /** Fails a table whose schema could not be created. */
  TableState holdBack(TableState table) {
    return isMissing(table.name().schemaName()) && !table.hasFailed() && !table.pending().isEmpty()
        ? table.failedWith(
            new StatementException(
                StatementException.Outcome.REJECTED,
                "It was not sent, because creating the schema "
                    + table.name().schemaName()
                    + " failed."))
        : table;
  }

  List<SchemaRun> runs() {
    return List.copyOf(runs.values());
  }
}
