package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.codes;
import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.intercepting;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.StalePlanException;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExecutionTest {
  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final Tables next = tables(table("t", column("a", "INT")).tag("k", "v").comment("New."));

  @BeforeEach
  void createTable() {
    catalog.engine().sync(tables(table("t")));
  }

  private Engine failingAt(int index, Outcome outcome) {
    return intercepting(
        catalog,
        statement -> {
          if (statement.index() == index) {
            throw new StatementException(outcome, "1\n2\n3\n4\n5\n6", new IOException());
          }
        });
  }

  private Engine withRivalBefore(int index, Tables rival) {
    AtomicBoolean done = new AtomicBoolean();
    return intercepting(
        catalog,
        statement -> {
          if (statement.index() == index && !done.getAndSet(true)) {
            catalog.engine().sync(rival);
          }
        });
  }

  @Test
  void aLaterFailureLeavesTheTablePartlyApplied() {
    SyncReport report = failing(() -> failingAt(1, Outcome.REJECTED).sync(next));

    assertThat(run(report, "t").toMap())
        .containsEntry("execution", Map.of("applied", 1, "total", 3));
    assertThat(run(report, "t").failures())
        .containsExactly(
            new ExecutionFailure(
                "java.io.IOException",
                "1\n2\n3\n4\n5\n6",
                1,
                "ALTER TABLE `dev`.`s`.`t` ADD COLUMNS (`a` INT)",
                false));
    assertThat(run(report, "t").failures().get(0).message()).contains("5").doesNotContain("6");
    assertThat(report.renderDiff())
        .isEqualTo(
            """
            dev.s.t  (partially applied, 1/3)
              tags      + k      = 'v'
              columns   + a      Integer  (not applied)
              comments  ~ table  'New.'   (not applied)""");
  }

  @Test
  void anUnknownOutcomeIsNeitherResentNorCalledNotApplied() {
    SyncReport report = failing(() -> failingAt(0, Outcome.UNKNOWN).sync(next));
    assertThat(report.toJson()).contains("\"outcome_unknown\" : true");
    assertThat(report.render() + report.renderDiff())
        .contains("outcome unknown", "0/3")
        .doesNotContain("not applied");
  }

  @Test
  void aLostRaceIsPlannedAgainAndKeepsWhatWasApplied() {
    TableRun run =
        run(
            withRivalBefore(1, tables(table("t", column("a", "INT")).tag("k", "v"))).sync(next),
            "t");
    assertThat(run.earlierSqlStatements()).singleElement().asString().contains("SET TAGS");
    assertThat(run.plannedSqlStatements()).singleElement().asString().startsWith("COMMENT ON");
    assertThat(catalog.engine().plan(next).hasChanges()).isFalse();
  }

  @Test
  void aRaceThatMakesThePlanUnsafeIsRefusedAndStillTellsWhatRan() {
    SyncReport report =
        failing(
            () ->
                withRivalBefore(1, tables(table("t", column("theirs", "INT")).tag("k", "v")))
                    .sync(next));
    assertThat(codes(run(report, "t"))).containsExactly("ColumnDropMustBeDeclared");
    assertThat(report.render()).contains("partially applied", "SET TAGS");
  }

  @Test
  void racesAreBounded() {
    SyncReport report = failing(() -> failingAt(0, Outcome.LOST_RACE).sync(next));
    assertThat(run(report, "t").failures().get(0).message()).contains("10 times");
  }

  @Test
  void applyRunsWhatWasApproved() {
    SavedPlan saved = SavedPlan.fromJson(SavedPlan.of(catalog.engine().plan(next)).toJson());
    assertThat(catalog.engine().apply(next, saved).tableChangeStates())
        .containsValue(ChangeState.APPLIED);
  }

  @Test
  void aStalePlanRunsNothingAndNamesWhatDiffers() {
    Tables both = next.and(table("fresh").build());
    SavedPlan saved = SavedPlan.of(catalog.engine().plan(both));
    catalog.engine().sync(tables(table("t").comment("Theirs.").tag("k", "w")));

    assertThat(
            catchThrowableOfType(
                    StalePlanException.class, () -> catalog.engine().apply(both, saved))
                .differences())
        .containsExactly(
            "dev.s.t: no longer planned: tags + k = 'v'",
            "dev.s.t: not in the saved plan: tags ~ k = 'v' (was 'w')");
    assertThat(catalog.table(name("fresh"))).isEmpty();
  }

  @Test
  void sqlEditedIntoASavedPlanIsNeverRun() {
    SavedPlan edited =
        SavedPlan.fromJson(
            SavedPlan.of(catalog.engine().plan(next))
                .toJson()
                .replace("ADD COLUMNS", "DROP COLUMNS"));
    assertThatThrownBy(() -> catalog.engine().apply(next, edited))
        .isInstanceOf(StalePlanException.class)
        .hasMessageContaining("DROP COLUMNS");
    assertThat(catalog.executedStatements()).hasSize(1);
  }

  @Test
  void afterARaceApplyRunsNoStatementThatWasNotApproved() {
    SavedPlan saved = SavedPlan.of(catalog.engine().plan(next));
    SyncReport report =
        failing(
            () ->
                withRivalBefore(1, tables(table("t").tag("k", "v").tag("theirs", "")))
                    .apply(next, saved));
    assertThat(run(report, "t").failures().get(0).message()).contains("not approved");
    assertThat(catalog.table(name("t")).orElseThrow().tags()).containsKey("theirs");
  }

  @Test
  void anInterruptStopsBetweenStatementsAndIsReported() {
    SyncReport report =
        failing(
            () ->
                intercepting(catalog, statement -> Thread.currentThread().interrupt()).sync(next));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(run(report, "t").execution().orElseThrow().applied()).isEqualTo(1);
    assertThat(report.render()).contains("interrupted");
  }

  @Test
  void anInterruptDoesNotReachTheWriteOfAParallelBackend() {
    Thread caller = Thread.currentThread();
    List<Boolean> interrupted = new CopyOnWriteArrayList<>();
    SyncListener listener =
        new SyncListener() {
          @Override
          public void statementApplied(TableName name, String sql) {
            caller.interrupt();
            interrupted.add(Thread.currentThread().isInterrupted());
          }
        };
    catalog.engine().withListener(listener).sync(tables(table("t").comment("Only.")));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted).containsExactly(false);
  }

  @Test
  void aBackendsOwnBugPropagates() {
    Engine broken = intercepting(catalog, statement -> Objects.checkIndex(1, 0));
    assertThatThrownBy(() -> broken.sync(next)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void manyInstancesSyncAtOnceAndEachChangeLandsOnce() {
    List<CompletableFuture<SyncReport>> runs = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      runs.add(
          CompletableFuture.supplyAsync(
              () -> catalog.engine().sync(next), work -> new Thread(work).start()));
    }
    assertThat(runs).allMatch(run -> !run.join().hasFailures());
    assertThat(catalog.executedStatements()).hasSize(4).doesNotHaveDuplicates();
  }
}
