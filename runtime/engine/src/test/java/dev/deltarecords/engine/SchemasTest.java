package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.SchemaStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SchemaRun;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import org.junit.jupiter.api.Test;

class SchemasTest {
  private static final Tables TABLES = Tables.of(table("a"), table("b", "@create Sales."));

  private static final class WithSchemas extends FakeCatalog implements SchemaStore {
    boolean exists;
    Runnable lookup = () -> {};
    Runnable creation = () -> exists = true;

    @Override
    public CatalogState fetchState(TableName name) {
      if (!exists) {
        throw new ReadException("No such schema.");
      }
      return super.fetchState(name);
    }

    @Override
    public boolean hasSchema(SchemaName schema) {
      lookup.run();
      return exists;
    }

    @Override
    public String compileSchema(SchemaName schema, String comment) {
      return schema + " " + comment;
    }

    @Override
    public void createSchema(String sql) {
      sent.add(sql);
      creation.run();
    }
  }

  private final WithSchemas catalog = new WithSchemas();
  private final Engine engine = catalog.engine();

  @Test
  void theMappedSchemaComesFirstAndOnlyOnce() {
    Engine mapped = engine.withSchema("s", "pr");
    SyncReport plan = mapped.plan(TABLES);
    assertThat(plan.renderDiff()).startsWith("dev.pr  (new schema, planned)");
    assertThat(plan.toJson()).contains("\"state\" : \"PLANNED\"");

    mapped.apply(TABLES, SavedPlan.fromJson(SavedPlan.of(plan).toJson()));

    assertThat(catalog.sent).containsExactly("dev.pr Sales.", "a CreateTable", "b CreateTable");
    assertThat(mapped.sync(TABLES).hasChanges()).isFalse();
  }

  @Test
  void withoutTheElementAMissingSchemaFailsItsTables() {
    assertThat(states(engine.plan(Tables.of(table("a"), table("b", "@create; @scope TAGS")))))
        .allMatch(state -> state.contains("READ_FAILED"));
    assertThat(failing(() -> engine.verify(TABLES)).schemaRuns()).isEmpty();
  }

  @Test
  void aSavedPlanDoesNotCreateASchemaThatItDidNotShow() {
    catalog.exists = true;
    SavedPlan saved = SavedPlan.of(engine.plan(TABLES));
    catalog.exists = false;

    assertThat(SavedPlan.of(engine.plan(TABLES))).isNotEqualTo(saved);
    assertThatThrownBy(() -> engine.apply(TABLES, saved))
        .hasMessageContaining("not in the saved plan: dev.s Sales.");
  }

  @Test
  void aSchemaThatFailsHoldsBackItsTables() {
    catalog.creation =
        () -> {
          throw new StatementException(Outcome.UNKNOWN, "No answer.");
        };

    SyncReport report = failing(() -> engine.sync(TABLES));

    assertThat(catalog.sent).hasSize(1);
    assertThat(states(report)).allMatch(state -> state.endsWith("NOT_APPLIED"));
    assertThat(report.render())
        .contains("new schema, outcome unknown", "No answer.", "It was not sent");
  }

  @Test
  void anotherSyncMayCreateItFirst() {
    catalog.creation =
        () -> {
          catalog.exists = true;
          throw new StatementException(Outcome.REJECTED, "It exists.");
        };
    assertThat(engine.sync(TABLES).schemaRuns())
        .map(SchemaRun::changeState)
        .containsExactly(ChangeState.UNCHANGED);
  }

  @Test
  void aLookupThatFailsIsNotTakenForAbsence() {
    catalog.exists = true;
    catalog.lookup =
        () -> {
          throw new ReadException("Denied.");
        };
    assertThat(failing(() -> engine.sync(TABLES)).render())
        .contains("dev.s  (unreadable)", "look it up: Denied.");
  }
}
