package dev.deltarecords.engine.port;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What the engine asks of a backend, and what it does not let one get away with. */
class PortsTest {
  private static final Tables ONE = Tables.of(table("t"));

  private static Engine compiling(Function<ActionPlan, CompiledPlan> compiler) {
    return new FakeCatalog() {
      @Override
      public CompiledPlan compile(ActionPlan plan) {
        return compiler.apply(plan);
      }
    }.engine();
  }

  @Test
  void aDeclinedActionRefusesThePlan() {
    Engine declining =
        compiling(
            plan -> {
              throw new UnsupportedActionException(plan.actions().get(0), "No.");
            });
    assertThat(run(declining.plan(ONE), "t").failures())
        .containsExactly(new ValidationFailure("NotSupportedByBackend", "dev.s.t", "No."));
  }

  @Test
  void eachActionNeedsExactlyOneStatement() {
    for (List<String> sql : List.of(List.<String>of(), List.of("a", "b"), List.of(" "))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> compiling(plan -> new CompiledPlan(plan, sql)).plan(ONE))
          .withMessageContaining("A backend must");
    }
  }

  @Test
  void aBackendMayNotSwapThePlanOrTheTable() {
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                compiling(plan -> new CompiledPlan(ActionPlan.empty(observed("a INT")), List.of()))
                    .plan(ONE))
        .withMessageContaining("another plan");
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                Engine.of(name -> new TablePresent(observed("other", "a INT")), new FakeCatalog())
                    .plan(ONE))
        .withMessageContaining("returned dev.s.other");
  }

  @Test
  void bookkeepingJoinsOnlyAPlanThatHasChanges() {
    FakeCatalog catalog =
        new FakeCatalog() {
          @Override
          public List<Action> bookkeeping(ActionPlan plan) {
            return List.of(new UnsetProperties(Phase.BOOKKEEPING_FIRST, List.of("stale")));
          }
        };
    catalog
        .holding(table("same"), table("t"))
        .engine()
        .sync(Tables.of(table("same"), table("t", "a INT")));
    assertThat(catalog.sent).containsExactly("t UnsetProperties(stale)", "t AddColumns(a)");
  }

  @Test
  void aRunReadsThroughOneBatchThatHoldsTheTargetsOfItsKeys() {
    List<Set<TableName>> batches = new ArrayList<>();
    FakeCatalog catalog =
        new FakeCatalog() {
          @Override
          public CatalogStateReader batch(Set<TableName> names) {
            batches.add(names);
            return new FakeCatalog().holding(keyed("p"));
          }
        };
    assertThat(catalog.engine().plan(Tables.of(keyed("c", "p"))).hasFailures()).isFalse();
    assertThat(batches).containsExactly(Set.of(name("c"), name("p")));
  }

  private static final class Closing extends FakeCatalog implements AutoCloseable {
    int closes;

    @Override
    public void close() throws IOException {
      closes++;
      throw new IOException("Already disconnected.");
    }
  }

  @Test
  void closingAViewClosesEachPortOnceAndHidesTheirFailures() {
    Closing reader = new Closing();
    Closing executor = new Closing();
    Closing both = new Closing();
    for (Engine engine : List.of(Engine.of(reader, executor), both.engine())) {
      engine.withCatalog("a", "b").close();
      assertThatIllegalStateException()
          .isThrownBy(() -> engine.plan(ONE))
          .withMessageContaining("closed");
      engine.close();
    }
    assertThat(List.of(reader.closes, executor.closes, both.closes)).containsOnly(1);
  }
}
