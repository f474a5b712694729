package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GovernanceTest {
  private static final ObservedTable TAGGED =
      observed("id INT; a INT / tag pii=x; b INT / tag pii=y; c INT; @mapped");
  private static final Tables DROPPING =
      Tables.of(declared("id INT; @dropped a,b,c; @check k=id > 0; @mapped"));

  private final FakeCatalog catalog = new FakeCatalog.Governed();
  private final Engine engine = catalog.engine();

  private ObservedTable live() {
    return catalog.find("t").orElseThrow();
  }

  private TableRun plan(String live, String record) {
    return run(catalog.put(observed(live)).engine().plan(Tables.of(declared(record))), "t");
  }

  @Test
  void eachTaggedColumnIsDroppedDirectlyAfterItLosesItsTags() {
    TableRun plan = run(catalog.put(TAGGED).engine().plan(DROPPING), "t");

    assertThat(plan.plannedSqlStatements())
        .containsExactly(
            "t AddCheck(k)",
            "t UnsetColumnTags(a)",
            "t DropColumns(a)",
            "t UnsetColumnTags(b)",
            "t DropColumns(b, c)");
    assertThat(plan.plan().orElseThrow().changes())
        .map(change -> change.record().subject() + " by " + change.action())
        .containsExactly(
            "column a.pii by 1", "column b.pii by 3", "check k by 0", "a by 2", "b by 4", "c by 4");
    assertThat(plan.warnings())
        .hasSize(2)
        .allMatch(warning -> warning.contains("unmasked for that instant"));
  }

  @ParameterizedTest
  @EnumSource(names = {"REJECTED", "UNKNOWN"})
  void tagsArePutBackWhenTheDropFails(Outcome outcome) {
    catalog.put(TAGGED).fail("t DropColumns(b", outcome);

    SyncReport report = failing(() -> engine.sync(DROPPING));

    assertThat(live().column("a")).isEmpty();
    assertThat(live().column("b").orElseThrow().tags()).isEqualTo(Map.of("pii", "y"));
    assertThat(run(report, "t").warnings())
        .anyMatch(warning -> warning.endsWith("put back: t SetColumnTags(b)"));
  }

  @Test
  void alsoWhenAnInterruptStopsTheDrop() {
    catalog.put(TAGGED).before("t UnsetColumnTags(a", Thread.currentThread()::interrupt);

    failing(() -> engine.sync(DROPPING));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(live().columns()).isEqualTo(TAGGED.columns());
  }

  @Test
  void andBeforeALostRaceIsPlannedAgain() {
    catalog
        .put(TAGGED)
        .before(
            "t DropColumns",
            () -> {
              catalog.clearHooks();
              throw new StatementException(Outcome.LOST_RACE, "Another commit came first.");
            });

    engine.apply(DROPPING, SavedPlan.of(engine.plan(DROPPING)));

    assertThat(catalog.sent)
        .containsSequence(
            "t DropColumns(a)", "t SetColumnTags(a)", "t UnsetColumnTags(a)", "t DropColumns(a)");
    assertThat(live().columns()).hasSize(1);
  }

  @Test
  void theReportGivesTheStatementIfTheyCannotBePutBack() {
    catalog
        .put(TAGGED)
        .fail("t DropColumns", Outcome.REJECTED)
        .fail("t SetColumnTags", Outcome.REJECTED);

    assertThat(run(failing(() -> engine.sync(DROPPING)), "t").warnings())
        .anyMatch(
            warning ->
                warning.contains("may be left without its tags")
                    && warning.contains("or run: t SetColumnTags(a)"));
  }

  @Test
  void whatMayShowMoreIsMarked() {
    TableRun plan =
        plan(
            "a INT / mask dev.s.f; b INT / mask dev.s.f; c INT / tag k; @filter dev.s.g; @tag k; @grant p=MODIFY",
            "a INT / unmask s.f; b INT / mask s.h; c INT / mask s.f; @unfilter s.g; @grant p=SELECT");

    assertThat(plan.changes())
        .map(
            change ->
                change.symbol()
                    + " "
                    + change.subject()
                    + " "
                    + change.risk()
                    + " "
                    + change.risks())
        .containsExactly(
            "- p BREAKS_READERS [BREAKS_READERS]",
            "- k SAFE []",
            "+ column c BREAKS_READERS [BREAKS_READERS]",
            "~ column b BREAKS_READERS [BREAKS_READERS, EXPOSES_DATA]",
            "- column c.k SAFE [EXPOSES_DATA]",
            "- column a SAFE [EXPOSES_DATA]",
            "- row filter SAFE [EXPOSES_DATA]",
            "+ p SAFE [EXPOSES_DATA]");
    assertThat(
            engine
                .plan(Tables.of(declared("a INT / unmask s.f; b INT; c INT / tag k; @tag k")))
                .render())
        .containsIgnoringWhitespaces("Risky changes dev.s.t EXPOSES DATA - column a (was dev.s.f)");
  }

  @Test
  void aRemovalThatNamesAnotherFunctionIsPointedOut() {
    assertThat(
            plan(
                    "a INT / mask dev.s.later; b INT; @filter dev.s.later",
                    "a INT / unmask s.f; b INT / unmask s.f; @unfilter s.g")
                .warnings())
        .hasSize(2)
        .allMatch(warning -> warning.contains("stays, because its function is dev.s.later"));
  }

  @Test
  void soIsAFillFromATaggedColumn() {
    assertThat(plan("a INT / tag pii", "a INT / tag pii; b INT / fill a").warnings())
        .anyMatch(warning -> warning.contains("declare the tag on \"b\""));
  }

  @Test
  void andAFillOfOne() {
    for (String declared :
        List.of("a INT / not null / fill 0", "a INT / not null / fill 0 / tag pii")) {
      assertThat(plan("a INT / tag pii", declared).warnings())
          .anyMatch(warning -> warning.startsWith("The fill of \"a\" of dev.s.t looks for nulls"));
    }
    assertThat(plan("a INT", "a INT / not null / fill 0").warnings())
        .noneMatch(warning -> warning.contains("tags"));
  }

  @Test
  void verifyDoesNotCallAPolicyMissingThatItCannotRead() {
    catalog.put(observed("a INT; @unmodelled MASK a=; @unmodelled ROW_FILTER t="));

    assertThat(
            run(engine.verify(Tables.of(declared("a INT / mask s.f; @filter s.g"))), "t")
                .warnings())
        .filteredOn(warning -> warning.contains("the declared"))
        .hasSize(2)
        .allMatch(warning -> warning.contains("cannot read the one that it has"));
  }

  @Test
  void verifyWarnsOfAMissingMaskAndPasses() {
    catalog.put(observed("a INT; b INT / mask dev.s.f"));

    assertThat(
            run(
                    engine.verify(
                        Tables.of(declared("a INT / mask s.f; b INT / mask s.f; @grant p=SELECT"))),
                    "t")
                .warnings())
        .singleElement()
        .asString()
        .startsWith("\"a\" of dev.s.t lacks the declared mask dev.s.f");
  }

  @Test
  void onlyAFunctionWithoutACatalogFollowsItsTable() {
    engine
        .withCatalog("dev", "prod")
        .withSchema("s", "other")
        .sync(Tables.of(declared("a INT / mask s.f; @filter dev.s.g")));

    ObservedTable table = catalog.find("prod.other.t").orElseThrow();
    assertThat(table.columns().get(0).mask().orElseThrow().function()).isEqualTo("prod.s.f");
    assertThat(table.rowFilter().orElseThrow().function()).isEqualTo("dev.s.g");
  }

  @Test
  void principalsAreMappedOnceAndMayMeet() {
    engine
        .withPrincipal("A", "b")
        .withPrincipal("b", "c")
        .withPrincipal("d", "C")
        .sync(Tables.of(declared("a INT; @grant a=SELECT; @grant b=MODIFY; @grant d=MANAGE")));

    assertThat(live().grants())
        .isEqualTo(List.of(Grant.of("b", "SELECT"), Grant.of("c", "MANAGE", "MODIFY")));
    assertThatThrownBy(() -> engine.withPrincipal("a", "`b`")).hasMessageContaining("backtick");
  }

  @Test
  void anOlderReleaseDoesNotGrantAgainWhatANewerOneRulesOut() {
    Tables older = Tables.of(declared("a INT; @grant p=SELECT; @revision 1"));
    engine.sync(older);
    catalog.put(live().toBuilder().replaceGrants(List.of()).build());

    engine.sync(Tables.of(declared("a INT; @grant p; @revision 2")));
    engine.sync(older);

    assertThat(live().grants()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a INT; b INT; c INT                       | false
          a INT / comment A.; b INT                 | false
          a INT / mask s.hide; b INT                | true
          a INT; @dropped b                         | true
          a INT; b INT; @check c=a > 0              | true
          a INT; b INT; c INT / fill a              | true
          a INT / not null; b INT; @tightened a     | true
          """)
  void policiesAreReadOnlyForAChangeThatTheyCouldAffect(String clauses, boolean read) {
    List<TableName> asked = new ArrayList<>();
    FakeCatalog lazy =
        new FakeCatalog() {
          @Override
          public ObservedTable withPolicies(ObservedTable table) {
            asked.add(table.name());
            return table;
          }
        };

    lazy.holding(table("t", "a INT; b INT; @mapped"))
        .engine()
        .plan(Tables.of(table("t", clauses, "@mapped")));

    assertThat(asked).hasSize(read ? 1 : 0);
  }
}
