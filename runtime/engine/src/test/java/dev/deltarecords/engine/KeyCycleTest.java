package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyCycleTest {
  private static final Tables PAIR = Tables.of(keyed("a", "b"), keyed("b", "a"));
  private static final Tables RING = Tables.of(keyed("a", "b"), keyed("b", "c"), keyed("c", "a"));

  private final FakeCatalog catalog = new FakeCatalog();
  private final FakeCatalog.Atomic atomic = new FakeCatalog.Atomic();

  @Test
  void theKeysInsideACycleWaitForAllItsTables() {
    catalog
        .engine()
        .sync(
            Tables.of(
                keyed("a", "b", "root"),
                keyed("b", "c"),
                keyed("c", "a"),
                keyed("root"),
                keyed("leaf", "b")));
    assertThat(catalog.sent)
        .containsExactly(
            "root CreateTable",
            "c CreateTable",
            "b CreateTable",
            "a CreateTable",
            "a SetForeignKey(to_root)",
            "c SetForeignKey(to_a)",
            "b SetForeignKey(to_c)",
            "a SetForeignKey(to_b)",
            "leaf CreateTable",
            "leaf SetForeignKey(to_b)");
  }

  @Test
  void onAParallelBackendACycleWaitsForTheTablesOutsideIt() {
    FakeCatalog parallel = new FakeCatalog.Parallel();
    parallel
        .engine()
        .withParallelism(1)
        .sync(
            Tables.of(
                keyed("a", "b", "c", "root"),
                keyed("b", "a"),
                keyed("c", "a"),
                keyed("root", "top"),
                keyed("top")));
    assertThat(parallel.sent)
        .startsWith(
            "top CreateTable",
            "root CreateTable",
            "root SetForeignKey(to_top)",
            "b CreateTable",
            "c CreateTable",
            "a CreateTable");
  }

  @Test
  void aMembersFailureBlocksOnlyTheKeysAndTheNextSyncAddsThem() {
    Tables tables =
        Tables.of(
            keyed("a", "b").toBuilder().tag("k", "v").build(), keyed("b", "a"), keyed("leaf", "a"));
    Engine engine = catalog.fail("b ", Outcome.REJECTED).engine();
    assertThat(states(failing(() -> engine.sync(tables))))
        .containsExactly(
            "b EXECUTION_FAILED NOT_APPLIED",
            "a FOREIGN_KEY_FAILED PARTIALLY_APPLIED",
            "leaf FOREIGN_KEY_FAILED NOT_APPLIED");
    assertThat(catalog.sent).containsExactly("b CreateTable", "a CreateTable", "a SetTableTags(k)");

    catalog.clearHooks();
    engine.sync(tables);
    assertThat(engine.plan(tables).hasChanges()).isFalse();
  }

  @Test
  void aFailedKeyBlocksTheKeysThatAreNotMadeYet() {
    catalog.fail("b SetForeignKey", Outcome.REJECTED);
    assertThat(states(failing(() -> catalog.engine().sync(RING))))
        .containsExactly(
            "c SUCCESS APPLIED",
            "b EXECUTION_FAILED PARTIALLY_APPLIED",
            "a FOREIGN_KEY_FAILED PARTIALLY_APPLIED");
  }

  @Test
  void aPreviewSpreadsAFailureAllAroundTheCycle() {
    assertThat(states(catalog.failReads("b").engine().plan(RING)))
        .containsExactly(
            "c FOREIGN_KEY_FAILED PLANNED",
            "b READ_FAILED NOT_PLANNED",
            "a FOREIGN_KEY_FAILED PLANNED");
  }

  @Test
  void aMemberWithNothingToDoIsStillReportedAsBlocked() {
    catalog.holding(keyed("a", "b")).failReads("b");
    assertThat(states(catalog.engine().plan(PAIR))).contains("a FOREIGN_KEY_FAILED UNCHANGED");
  }

  @Test
  void aKeyThatExistsIsNotBlockedBesideOtherChanges() {
    catalog.holding(keyed("a", "b").toBuilder().comment("Old.").build()).failReads("b");
    assertThat(states(failing(() -> catalog.engine().sync(PAIR)))).contains("a SUCCESS APPLIED");
  }

  @Test
  void aFailureOutsideTheCycleBlocksTheWholeTable() {
    for (FakeCatalog each : List.of(catalog, atomic)) {
      each.fail("root ", Outcome.REJECTED);
      assertThat(
              states(
                  failing(
                      () ->
                          each.engine()
                              .sync(
                                  Tables.of(
                                      keyed("a", "b", "root"), keyed("b", "a"), keyed("root"))))))
          .contains("a FOREIGN_KEY_FAILED NOT_APPLIED", "b FOREIGN_KEY_FAILED PARTIALLY_APPLIED");
      assertThat(each.sent).containsExactly("root CreateTable", "b CreateTable");
    }
  }

  @Test
  void anAtomicBackendCommitsEachMemberOnce() {
    atomic.engine().sync(PAIR);
    assertThat(atomic.commits)
        .containsExactly(
            List.of("b CreateTable", "b SetForeignKey(to_a)"),
            List.of("a CreateTable", "a SetForeignKey(to_b)"));
  }

  @Test
  void anAtomicBackendHoldsKeysBackOnceAMemberHasFailed() {
    failing(() -> atomic.fail("b ", Outcome.REJECTED).engine().sync(PAIR));
    assertThat(atomic.commits).containsExactly(List.of("a CreateTable"));
  }

  @Test
  void anAtomicBackendMakesNoKeyToAMemberThatFailedToPlan() {
    failing(() -> atomic.failReads("a").engine().sync(PAIR));
    assertThat(atomic.commits).containsExactly(List.of("b CreateTable"));
  }
}
