package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.internal.render.TableOutcome;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Short ways to declare tables and to look at runs. */
final class Fixtures {
  private Fixtures() {}

  static TableName name(String table) {
    return TableName.of("dev", "s", table);
  }

  static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  static DesiredTable.Builder table(String name, Column... more) {
    return DesiredTable.builder(name(name))
        .column(column("id", "BIGINT").notNull())
        .columns(List.of(more));
  }

  static DesiredTable.Builder evolving(String name, Column... more) {
    return table(name, more)
        .property("delta.columnMapping.mode", "name")
        .property("delta.enableTypeWidening", "true");
  }

  /** A table with a primary key, and a foreign key to each parent. */
  static DesiredTable.Builder keyed(String name, String... parents) {
    DesiredTable.Builder table = table(name).primaryKey(PrimaryKey.of("id"));
    for (String parent : parents) {
      table
          .column(column(parent + "_id", "BIGINT"))
          .foreignKey(ForeignKey.of(parent + "_id", name(parent), "id"));
    }
    return table;
  }

  static Tables tables(DesiredTable.Builder... tables) {
    return Tables.of(Stream.of(tables).map(DesiredTable.Builder::build).toList());
  }

  static SyncReport failing(Runnable run) {
    return catchThrowableOfType(SyncFailedException.class, run::run).report();
  }

  static TableRun run(SyncReport report, String table) {
    return report.tableRuns().stream()
        .filter(run -> run.name().equals(name(table)))
        .findFirst()
        .orElseThrow();
  }

  /** Returns each failure's rule or reason. */
  static List<String> codes(TableRun run) {
    return run.failures().stream().map(TableOutcome::code).toList();
  }

  /** Plans one declaration against a catalog that holds another. */
  static TableRun evolve(DesiredTable.Builder from, DesiredTable.Builder to) {
    Engine engine = new InMemoryCatalog().engine();
    engine.sync(tables(from));
    return engine.plan(tables(to)).tableRuns().get(0);
  }

  /** Returns a serial engine on the catalog that calls {@code before} ahead of each statement. */
  static Engine intercepting(InMemoryCatalog catalog, Consumer<CompiledStatement> before) {
    return Engine.of(
        catalog,
        new PlanExecutor() {
          @Override
          public CompiledPlan compile(ActionPlan plan) {
            return catalog.compile(plan);
          }

          @Override
          public void execute(CompiledStatement statement) {
            before.accept(statement);
            catalog.execute(statement);
          }
        });
  }
}
