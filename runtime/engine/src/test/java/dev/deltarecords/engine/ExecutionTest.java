package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExecutionTest {
  private static final Tables NEXT = Tables.of(table("t", "@tag k=v; a INT; @comment New."));
  private static final String TAG = "t SetTableTags(k)";
  private static final String ADD = "t AddColumns(a)";
  private static final String COMMENT = "t SetTableComment(table)";

  private final FakeCatalog catalog = new FakeCatalog().holding(table("t"));
  private final Engine engine = catalog.engine();

  /** Lets another writer replace the table just before the second statement. */
  private void anotherWriterLeaves(String clauses) {
    catalog.before(ADD, () -> catalog.clearHooks().holding(table("t", clauses)));
  }

  @Test
  void aLaterFailureLeavesTheTablePartlyApplied() {
    catalog.before(
        ADD,
        () -> {
          throw new StatementException(Outcome.REJECTED, "1\n2\n3\n4\n5\n6", new IOException());
        });
    SyncReport report = failing(() -> engine.sync(NEXT));
    assertThat(catalog.sent).containsExactly(TAG, ADD);
    assertThat(run(report, "t").toMap())
        .containsEntry("execution", Map.of("applied", 1, "total", 3));
    assertThat(run(report, "t").failures())
        .containsExactly(
            new ExecutionFailure("java.io.IOException", "1\n2\n3\n4\n5\n6", 1, ADD, false));
    assertThat(run(report, "t").failures().get(0).message())
        .isEqualTo("Could not apply statement 2: 1\n2\n3\n4\n5 …");
    assertThat(report.renderDiff())
        .isEqualTo(
            """
        dev.s.t  (partially applied, 1/3)
          tags      + k      = 'v'
          columns   + a      INT     (not applied)
          comments  ~ table  'New.'  (not applied)""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        TAG + "| (outcome unknown, 0/3)",
        ADD + "| (partially applied, then outcome unknown, 1/3)"
      })
  void anUnknownOutcomeIsNeitherResentNorCalledNotApplied(String statement, String heading) {
    catalog.fail(statement, Outcome.UNKNOWN);
    SyncReport report = failing(() -> engine.sync(NEXT));
    assertThat(catalog.sent).containsOnlyOnce(statement).endsWith(statement);
    assertThat(report.toJson()).contains("\"outcome_unknown\" : true");
    assertThat(report.render() + report.renderDiff())
        .contains(heading, "plan again to see")
        .doesNotContain("not applied");
  }

  @Test
  void anAtomicBackendGetsOneCommitAndFailsAsAWhole() {
    FakeCatalog.Atomic atomic = new FakeCatalog.Atomic();
    atomic.holding(table("t")).fail(COMMENT, Outcome.REJECTED);
    assertThat(states(failing(() -> atomic.engine().sync(NEXT))))
        .containsExactly("t EXECUTION_FAILED NOT_APPLIED");
    atomic.clearHooks().engine().sync(NEXT);
    atomic.engine().sync(NEXT);
    assertThat(atomic.commits).containsExactly(List.of(TAG, ADD, COMMENT));
  }

  @Test
  void aLostRaceIsPlannedAgainAndKeepsWhatWasApplied() {
    anotherWriterLeaves("@tag k=v; a INT");
    SyncReport report = engine.sync(NEXT);
    assertThat(run(report, "t").earlierSqlStatements()).containsExactly(TAG);
    assertThat(run(report, "t").plannedSqlStatements()).containsExactly(COMMENT);
    assertThat(report.renderDiff()).contains("(applied, 1/1)", "Applied before", TAG);
    assertThat(engine.plan(NEXT).hasChanges()).isFalse();
  }

  @Test
  void aPlanThatAnotherWriterFinishedIsNotCalledUnchanged() {
    anotherWriterLeaves("@tag k=v; a INT; @comment New.");
    assertThat(engine.sync(NEXT).renderDiff()).contains("(applied with another writer)", TAG);
  }

  @Test
  void aRaceThatMakesThePlanUnsafeIsRefusedAndStillTellsWhatRan() {
    anotherWriterLeaves("@tag k=v; theirs INT");
    SyncReport report = failing(() -> engine.sync(NEXT));
    assertThat(codes(report, "t")).containsExactly("ColumnDropMustBeDeclared");
    assertThat(report.render()).contains("partially applied", TAG);
  }

  @Test
  void theTenthLostRaceIsTheLast() {
    catalog.fail(TAG, Outcome.LOST_RACE);
    assertThat(run(failing(() -> engine.sync(NEXT)), "t").failures().get(0).message())
        .contains("10 times", "It was set to fail.");
    assertThat(catalog.sent).hasSize(10);
  }

  @Test
  void afterARaceApplyRunsWhatIsLeftOfTheApprovedStatements() {
    SavedPlan saved = SavedPlan.of(engine.plan(NEXT));
    anotherWriterLeaves("@tag k=v; a INT");
    engine.apply(NEXT, saved);
    assertThat(catalog.sent).containsExactly(TAG, ADD, COMMENT);
  }

  @Test
  void afterARaceApplyRunsNoStatementThatWasNotApproved() {
    SavedPlan saved = SavedPlan.of(engine.plan(NEXT));
    anotherWriterLeaves("@tag k=v; @tag theirs");
    assertThat(run(failing(() -> engine.apply(NEXT, saved)), "t").failures().get(0).message())
        .contains("not approved");
    assertThat(catalog.sent).containsExactly(TAG, ADD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"DropCheck(c)", "AddCheck(c)", "DropCheck(c__next)"})
  void aCheckReplacementThatStopsHalfwayIsFinishedByTheNextSync(String stop) {
    Tables next = Tables.of(table("t", "@check c=id > 1"));
    catalog.holding(table("t", "@check c=id > 0")).fail("t " + stop, Outcome.REJECTED);
    failing(() -> engine.sync(next));
    assertThat(catalog.find("t").orElseThrow().checks()).containsValue("id > 1");

    catalog.clearHooks().engine().sync(next);
    assertThat(catalog.find("t").orElseThrow().checks()).containsExactly(entry("c", "id > 1"));
  }

  @Test
  void aSyncThatStopsBetweenARenameAndADropInsideItIsFinishedByTheNext() {
    Tables next = Tables.of(table("t", "s STRUCT<b: INT> / was old; @dropped old.a; @mapped"));
    catalog
        .holding(table("t", "old STRUCT<a: INT, b: INT>; @mapped"))
        .fail("t DropColumns", Outcome.REJECTED);
    failing(() -> engine.sync(next));
    assertThat(run(catalog.clearHooks().engine().sync(next), "t").plannedSqlStatements())
        .containsExactly("t DropColumns(s.a)");
  }
}
