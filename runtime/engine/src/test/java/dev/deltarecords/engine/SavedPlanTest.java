package dev.deltarecords.engine;

import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedPlanTest {
  private static final Tables NEXT = Tables.of(table("t", "@tag k=v; a INT"), table("same"));

  private final FakeCatalog catalog = new FakeCatalog().holding(table("t"), table("same"));
  private final Engine engine = catalog.engine();
  private final SavedPlan saved = SavedPlan.of(engine.plan(NEXT));

  private List<String> staleness(Tables tables, SavedPlan plan) {
    StalePlanException stale =
        catchThrowableOfType(StalePlanException.class, () -> engine.apply(tables, plan));
    assertThat(catalog.sent).isEmpty();
    assertThat(stale).hasMessageContainingAll(stale.differences().toArray(String[]::new));
    return stale.differences();
  }

  @Test
  void applyRunsWhatWasApproved() {
    assertThat(saved.toJson()).doesNotContain("dev.s.same");
    SavedPlan reread = SavedPlan.fromJson(saved.toJson());
    assertThat(reread).isEqualTo(saved).hasSameHashCodeAs(saved);
    assertThat(states(engine.apply(NEXT, reread)))
        .containsExactly("same SUCCESS UNCHANGED", "t SUCCESS APPLIED");
    assertThat(SavedPlan.of(engine.plan(NEXT))).isNotEqualTo(saved);
  }

  @Test
  void aStalePlanRunsNothingAndNamesWhatDiffers() {
    catalog.holding(table("t", "@tag k=w"));
    assertThat(staleness(NEXT.and(table("fresh")), saved))
        .containsExactly(
            "dev.s.t: no longer planned: tags + k = 'v'",
            "dev.s.t: not in the saved plan: tags ~ k = 'v' (was 'w')",
            "dev.s.fresh: not in the saved plan: columns + id Long NOT NULL");
  }

  @Test
  void aTableThatNowFailsMakesThePlanStale() {
    catalog.failReads("same");
    assertThat(staleness(NEXT, saved))
        .containsExactly("dev.s.same: the status was SUCCESS and is now READ_FAILED");
  }

  @Test
  void sqlEditedIntoASavedPlanIsNeverRun() {
    assertThat(
            staleness(
                NEXT, SavedPlan.fromJson(saved.toJson().replace("AddColumns", "DropColumns"))))
        .containsExactly(
            "dev.s.t: no longer planned: t DropColumns(a)",
            "dev.s.t: not in the saved plan: t AddColumns(a)");
  }

  @Test
  void reorderedStatementsMakeThePlanStale() {
    String swapped =
        saved
            .toJson()
            .replace("SetTableTags(k)", "#")
            .replace("AddColumns(a)", "SetTableTags(k)")
            .replace("#", "AddColumns(a)");
    assertThat(staleness(NEXT, SavedPlan.fromJson(swapped)))
        .containsExactly("dev.s.t: the order of the steps differs");
  }

  @Test
  void aRealRunCannotBeSaved() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedPlan.of(engine.sync(NEXT)))
        .withMessageContaining("Only a dry run");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      " "                                           | The saved plan is empty.
      {'format_version': 1, 'plan': [               | is cut short at line 1
      {'plan': [], 'plan': []}                      | is not valid JSON at line 1
      []                                            | its content must be an object.
      {'format_version': 1, 'plan': [], 'plans': 1} | plans
      {'format_version': 1, 'plan': [{'name': 'a.b.c', 'sql': 1, REST}]} | sql
      {'format_version': 1, 'plan': [], 'schemas': [{'name': 'a.b', 'sql': 1}]} | sql
      {'format_version': 2}                         | has format version 2
      {'format_version': 0}                         | format_version must be at least 1.
      {'format_version': 1.5}                       | format_version must be a whole number.
      {'format_version': 1}                         | plan is missing.
      {'format_version': 1, 'tables': []}           | is a snapshot or a report, not a saved plan.
      {'format_version': 1, 'plan': 3}              | plan must be a list.
      {'format_version': 1, 'plan': [{'status': 3}]}      | plan[0].status must be a string.
      {'format_version': 1, 'plan': [{'status': 'FINE'}]} | plan[0].status must be one of
      {'format_version': 1, 'plan': [{'name': 'a.b', REST}]} | invalid at plan[0].name.
      {'format_version': 1, 'plan': [{'name': 'a.b.c', REST}, {'name': 'a.b.C', REST}]} | plan[1] repeats
      """)
  void aBadFileNamesItsFault(String json, String fault) {
    String whole = json.replace("REST", "'status': 'SUCCESS', 'changes': [], 'statements': []");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedPlan.fromJson(whole.replace('\'', '"')))
        .withMessageContaining(fault);
  }
}
