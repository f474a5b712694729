package dev.deltarecords.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import dev.deltarecords.examples.shop.CategoryTable;
import dev.deltarecords.examples.shop.OrderTable;
import dev.deltarecords.examples.shop.Schema;
import dev.deltarecords.local.LocalDelta;
import dev.deltarecords.memory.InMemoryCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the code that the README and the manual show. */
class ManualSnippetsTest {
  @Test
  void syncing(@TempDir Path warehouse) {
    try (Engine engine = LocalDelta.engine(warehouse)) {
      System.out.println(Schema.sync(engine).render());
    }
    assertThat(Schema.verify(LocalDelta.engine(warehouse)).hasFailures()).isFalse();
  }

  @Test
  void reviewing() {
    Engine engine = new InMemoryCatalog().engine();

    Engine prod = engine.withCatalog("dev", "prod");
    SyncReport preview = prod.plan(Schema.tables());
    String approved = SavedPlan.of(preview).toJson();
    SyncReport report = prod.apply(Schema.tables(), SavedPlan.fromJson(approved));

    assertThat(report.tableChangeStates())
        .containsEntry(prod.nameOf(OrderTable.NAME), ChangeState.APPLIED);
  }

  @Test
  void previewing() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Engine engine = catalog.engine();

    SyncReport preview = Schema.plan(engine);
    System.out.println(preview.renderDiff());

    SyncReport tried = Schema.plan(engine.withDataChecks());

    assertThat(tried.renderDiff()).isEqualTo(preview.renderDiff());
    assertThat(preview.hasChanges()).isTrue();
    assertThat(catalog.executedStatements()).isEmpty();
  }

  @Test
  void choosingTablesAndCatalogs() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Engine engine = catalog.engine();

    engine.sync(Schema.tables().only(CategoryTable.NAME));
    Schema.sync(engine.withCatalog("dev", "prod"));

    assertThat(catalog.table(CategoryTable.NAME)).isPresent();
    assertThat(catalog.table(OrderTable.NAME)).isEmpty();
    assertThat(catalog.table(TableName.parse("prod.shop.orders"))).isPresent();
  }

  @Test
  void readingFailures() {
    InMemoryCatalog catalog = new InMemoryCatalog().failStatements(OrderTable.NAME);
    Engine engine = catalog.engine();
    List<String> problems = new ArrayList<>();

    try {
      Schema.sync(engine);
    } catch (SyncFailedException e) {
      for (TableRun table : e.report().tableRuns()) {
        table.failures().forEach(failure -> problems.add(table.name() + ": " + failure.message()));
      }
    }

    assertThat(problems).anyMatch(problem -> problem.startsWith("dev.shop.orders: "));
    assertThat(catalog.table(CategoryTable.NAME)).isPresent();
  }

  @Test
  void verifying() {
    Engine engine = new InMemoryCatalog().engine();
    assertThatThrownBy(() -> Schema.verify(engine)).isInstanceOf(SyncFailedException.class);
    Schema.sync(engine);

    Schema.verify(engine);
  }

  @Test
  void testingDeclarations() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    Schema.sync(catalog.engine());
    assertThat(catalog.table(OrderTable.NAME).orElseThrow().tags()).containsKey("owner");
  }

  @Test
  void addingARule() {
    Engine engine = new InMemoryCatalog().engine();
    DesiredTable.Builder table =
        DesiredTable.builder(TableName.parse("dev.s.t"))
            .column(Column.of("id", ScalarType.INT))
            .property("delta.columnMapping.mode", "name");
    engine.sync(Tables.of(table.column(Column.of("a", ScalarType.INT)).build()));

    Rule noRenames =
        diff ->
            diff.differences(RenameColumn.class).stream()
                .map(
                    rename -> new ValidationFailure("NoRenames", rename.subject(), "Add a column."))
                .toList();
    Engine strict = engine.withRule(noRenames);

    DesiredTable renamed =
        DesiredTable.builder(TableName.parse("dev.s.t"))
            .column(Column.of("id", ScalarType.INT))
            .column(Column.of("b", ScalarType.INT).withRenamedFrom("a"))
            .property("delta.columnMapping.mode", "name")
            .build();
    assertThat(strict.plan(Tables.of(renamed)).render()).contains("[NoRenames]");
  }

  @Test
  void wrappingABackend(@TempDir Path warehouse) {
    List<String> audit = new CopyOnWriteArrayList<>();
    Engine engine = LocalDelta.engine(warehouse);

    Engine audited =
        engine.withInterceptor(
            new Interceptor() {
              @Override
              public void write(List<CompiledStatement> statements, Runnable backend) {
                backend.run();
                statements.forEach(statement -> audit.add(statement.sql()));
              }
            });

    assertThat(Schema.sync(audited).tableRuns())
        .flatMap(TableRun::plannedSqlStatements)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(audit);
  }
}
