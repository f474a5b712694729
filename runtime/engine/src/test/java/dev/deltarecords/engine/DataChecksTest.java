package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DataChecksTest {
  private static final Tables MIGRATED =
      Tables.of(
          table(
              "t",
              "@key id; z STRING / from INT / by z; e INT / not null; a INT / not null / fill 1; b INT / fill 1; @tightened e; @check c=id > 0; @mapped; @revision 1"));

  /** A catalog whose every count is the same number. */
  private static final class Counting extends FakeCatalog {
    long failing;
    int rehearsals;
    Runnable meanwhile = () -> {};

    Counting() {
      holding(table("t", "@key id; z INT; e INT; @mapped"));
    }

    @Override
    public Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
      rehearsals++;
      meanwhile.run();
      int fills = rehearsal.fills().size();
      return Optional.of(
          new Rehearsal.Counts(
              9,
              Collections.nCopies(fills, 8L),
              Collections.nCopies(fills, failing),
              Collections.nCopies(rehearsal.tests().size(), failing)));
    }
  }

  private final Counting catalog = new Counting();

  @Test
  void aPlainPlanReadsNoRowsAndSaysWhatTheChangeCosts() {
    SyncReport plan = catalog.engine().plan(MIGRATED);

    assertThat(catalog.rehearsals).isZero();
    assertThat(run(plan, "t").changes())
        .filteredOn(change -> change.kind().equals("rows"))
        .hasSize(3)
        .allSatisfy(
            change -> {
              assertThat(change.risk()).isEqualTo(Risk.BREAKS_READERS);
              assertThat(change.risks()).containsExactly(Risk.BREAKS_READERS, Risk.REWRITES_ROWS);
            });
    assertThat(plan.render())
        .contains("REWRITES ROWS", "INT → STRING", "stream", "change data feed");
  }

  @Test
  void aDryRunGivesCountsWhenAsked() {
    SyncReport plan = catalog.engine().withDataChecks().withParallelism(1).plan(MIGRATED);

    assertThat(plan.render())
        .contains(
            "fill of a: 8 of 9 rows to change, 0 failing",
            "conversion of z: 0 of 9 rows failing",
            "NOT NULL on e: 0 of 9 rows failing",
            "CHECK c: 0 of 9 rows failing");
    assertThat(plan.toJson()).contains("\"changed\" : 8");
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void rowsThatFailRefuseTheTableAndBlockItsChildren() {
    catalog.failing = 2;
    SyncReport report = failing(() -> catalog.engine().sync(MIGRATED.and(keyed("child", "t"))));

    assertThat(codes(report, "t"))
        .containsExactly(
            "RowsFailConversion",
            "RowsHoldNulls",
            "RowsHoldNulls",
            "RowsFailFill",
            "RowsFailCheck");
    assertThat(run(report, "t").failures())
        .allMatch(failure -> failure.message().contains("2 rows"));
    assertThat(codes(report, "child")).containsExactly("BLOCKED_BY_FAILED_DEPENDENCY");
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void aBackfillIsAdvisedOnlyForAColumnThatCanHaveOne() {
    catalog.failing = 1;
    catalog.holding(table("u", "a INT; g INT / generated a; p INT; @partition p"));
    Tables tightened =
        Tables.of(
            table(
                "u",
                "a INT / not null; g INT / not null / generated a; p INT / not null; @partition p; @tightened a,g,p"));

    assertThat(run(failing(() -> catalog.engine().sync(tightened)), "u").failures())
        .map(failure -> failure.message().contains("backfill"))
        .containsExactly(true, false, false);
  }

  @Test
  void aSavedPlanIsTriedOnTheRowsWhetherOrNotItWasSavedSo() {
    SavedPlan plain = SavedPlan.of(catalog.engine().plan(MIGRATED));
    catalog.failing = 1;
    SavedPlan checked = SavedPlan.of(catalog.engine().withDataChecks().plan(MIGRATED));

    for (SavedPlan saved : List.of(plain, checked)) {
      assertThat(codes(failing(() -> catalog.engine().apply(MIGRATED, saved)), "t"))
          .contains("RowsFailCheck");
    }
    catalog.failing = 0;
    assertThatThrownBy(() -> catalog.engine().apply(MIGRATED, checked))
        .isInstanceOf(StalePlanException.class);
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void anApprovedFillRunsAgainForARowThatCameAfterIt() {
    SavedPlan saved = SavedPlan.of(catalog.engine().plan(MIGRATED));
    catalog.before(
        "t SetColumnNullability",
        () -> {
          catalog.clearHooks();
          throw new StatementException(Outcome.LOST_RACE, "A null has arrived.");
        });

    catalog.engine().apply(MIGRATED, saved);

    assertThat(catalog.sent).filteredOn("t FillColumns(a, b, z)"::equals).hasSize(2);
    // Before the first statement, before the first fill, and after the lost race.
    assertThat(catalog.rehearsals).isEqualTo(3);
  }

  @Test
  void rowsAreTestedAgainOnceTheOldColumnIsAside() {
    catalog.before("t RenameColumn", () -> catalog.failing = 1);

    SyncReport report = failing(() -> catalog.engine().sync(MIGRATED));

    assertThat(catalog.sent).noneMatch(sent -> sent.matches("t (Fill|Drop)Columns.*"));
    assertThat(report.tableChangeStates()).containsValue(ChangeState.PARTIALLY_APPLIED);
    assertThat(report.tableRuns().get(0).failures().get(0).message())
        .contains("Cannot convert \"z\"", "1 row", "__old");
  }

  @Test
  void aRehearsalThatFailsRefusesTheTableUnlessAnotherSyncIsTheCause() {
    catalog.meanwhile =
        () -> {
          throw new ReadException("No such function.");
        };
    assertThat(run(failing(() -> catalog.engine().sync(MIGRATED)), "t").failures())
        .singleElement()
        .asString()
        .contains("DataCheckFailed", "No such function.");

    catalog.meanwhile =
        () -> {
          catalog.meanwhile = () -> {};
          catalog.engine().sync(MIGRATED);
          throw new ReadException("No such column.");
        };
    assertThat(catalog.engine().sync(MIGRATED).hasChanges()).isFalse();
  }

  @Test
  void aBackendWithoutRowsSaysThatItTestedNone() {
    Engine engine =
        new FakeCatalog().put(observed("id BIGINT / not null")).engine().withDataChecks();
    assertThat(run(engine.plan(Tables.of(table("t", "@check c=id > 0"))), "t").warnings())
        .singleElement()
        .asString()
        .contains("were not tested");
  }
}
