package dev.deltarecords.domain.plan;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.testing.Case;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionPlanTest {
  static List<Case> cases() throws IOException {
    return Case.in("plans.txt");
  }

  private static ActionPlan plan(String live, String record) {
    return ActionPlan.of(TableDiff.between(declared(record), observed(live)));
  }

  private static String describe(Action action) {
    return action.phase() + " " + action.getClass().getSimpleName() + "(" + action.subject() + ")";
  }

  @ParameterizedTest
  @MethodSource("cases")
  void actionsAreBatchedAndOrdered(Case given) {
    ActionPlan plan = ActionPlan.of(given.diff());
    given.expect(plan.actions().stream().map(ActionPlanTest::describe));
    assertThat(plan.isEmpty()).isEqualTo(plan.actions().isEmpty());
    assertThat(plan.target()).isEqualTo(name("t"));
    assertThat(plan.observed()).isEqualTo(given.live());
    assertThat(plan.kind())
        .isEqualTo(given.live().map(ObservedTable::kind).orElse(TableKind.TABLE));
    assertThat(plan.changes())
        .map(ActionPlan.PlannedChange::record)
        .containsExactlyInAnyOrderElementsOf(given.diff().records());
  }

  @Test
  void everyKindOfActionVisitsTheMethodOfItsName() throws IOException {
    @SuppressWarnings("unchecked")
    Action.Visitor<String> names =
        (Action.Visitor<String>)
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Action.Visitor.class},
                (visitor, method, arguments) -> method.getName());
    assertThat(cases().stream().flatMap(given -> ActionPlan.of(given.diff()).actions().stream()))
        .allSatisfy(
            action ->
                assertThat(action.accept(names))
                    .isEqualToIgnoringCase(action.getClass().getSimpleName()))
        .<Class<?>>map(Object::getClass)
        .contains(Action.class.getPermittedSubclasses());
  }

  @Test
  void eachChangePointsAtTheActionThatCompletesIt() {
    assertThat(
            plan("id INT; @check c=id > 0", "id INT; b INT; a INT; @check c=id > 1; @revision 1")
                .changes())
        .map(change -> change.record().subject() + " by " + change.action())
        .containsExactly("a by 1", "b by 1", "check c by 4");
  }

  @Test
  void keysInsideACycleComeLastButAKeyToTheTableItselfDoesNot() {
    TableDiff diff =
        TableDiff.creating(
            declared(
                "a INT; b INT; c INT; @foreign a -> p(id); @foreign b -> t(a); @foreign c -> q(id)"));
    assertThat(ActionPlan.of(diff, Set.of(name("t"), name("p"))).actions())
        .map(ActionPlanTest::describe)
        .endsWith(
            "SET_FOREIGN_KEY SetForeignKey(t_b_fk)",
            "SET_FOREIGN_KEY SetForeignKey(t_c_fk)",
            "SET_CYCLIC_FOREIGN_KEY SetForeignKey(t_a_fk)");
  }

  @Test
  void bookkeepingRunsFirstInItsPhaseAndIsNoChange() {
    ActionPlan plan = plan("id INT", "id INT; a INT; @tag k");
    assertThat(plan.withBookkeeping(List.of())).isEqualTo(plan);
    ActionPlan extended =
        plan.withBookkeeping(
            List.of(
                new UnsetProperties(Phase.DROP_COLUMN, List.of("late")),
                new SetProperties(Phase.ADD_COLUMN, Map.of("early", ""))));
    assertThat(extended.actions()).map(Action::subject).containsExactly("k", "early", "a", "late");
    assertThat(extended.actions())
        .map(Action::aspect)
        .containsExactly(
            Aspect.TABLE_TAGS, Aspect.PROPERTIES, Aspect.COLUMN_STRUCTURE, Aspect.PROPERTIES);
    assertThat(extended.changes()).map(ActionPlan.PlannedChange::action).containsExactly(0, 2);
  }

  @Test
  void theStoredDigestOfADeclarationNeverChanges() {
    assertThat(digest("a INT; s STRUCT<x: INT>; @cluster a,s.x")).isEqualTo("1_03e474ce1f2b4b96");
    assertThat(digest("a INT; b STRING / mask s.hide on a; @filter s.all"))
        .isEqualTo("1_661c1bd41bec2b74");
  }

  @ParameterizedTest
  @ValueSource(strings = {"; @manual", " / identity", "; @key a", "; @grant readers=SELECT"})
  void eachOptionalPartChangesTheDigest(String part) {
    assertThat(digest("a BIGINT / not null" + part)).isNotEqualTo(digest("a BIGINT / not null"));
  }

  @Test
  void aHigherRevisionAloneIsStoredOnlyIfTheDeclarationHasChanged() {
    String live = "a INT; @mapped; @property deltarecords.declaration=" + digest("a INT; @mapped");
    assertThat(plan(live + "; @revision 1", "a INT; @mapped; @revision 2").actions()).isEmpty();
    assertThat(plan(live + "; @revision 1", "a INT; @mapped; @dropped b; @revision 2").actions())
        .map(Action::phase)
        .containsExactly(Phase.STORE_REVISION);
    // The digest is of revision 1, so it says nothing of revision 2.
    assertThat(plan(live + "; @revision 2", "a INT; @mapped; @revision 3").actions())
        .map(Action::phase)
        .containsExactly(Phase.STORE_REVISION);
  }

  @Test
  void aChangeUnderOneRevisionReplacesTheDigest() {
    String live = "a INT; @revision 1; @property deltarecords.declaration=" + digest("a INT");
    assertThat(plan(live, "a INT; b INT; @revision 1").actions())
        .map(Action::phase)
        .containsExactly(Phase.STORE_REVISION, Phase.ADD_COLUMN);
  }

  @Test
  void tagsArePutBackOnlyOnAColumnThatLostThemAndWasNotDropped() {
    ActionPlan plan =
        plan("a INT; b INT / tag pii; c INT / tag pii; @mapped", "a INT; @dropped b,c; @mapped")
            .withTaggedDropsApart();

    assertThat(plan.actions()).map(Action::subject).containsExactly("b", "b", "c", "c");
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(stop -> plan.restoringTags(stop, Optional.empty()).actions()))
        .map(actions -> actions.stream().map(Action::subject).toList())
        .containsExactly(List.of("b"), List.of("b"), List.of("c"), List.of("c"));
  }

  private static String digest(String clauses) {
    return new CreateTable(declared(clauses + "; @revision 1"))
        .properties()
        .get("deltarecords.declaration");
  }

  @Test
  void aNewTableIsCreatedWithItsRevisionAndTheFeatureForDefaults() {
    assertThat(new CreateTable(declared("a INT; @property k=v")).properties())
        .containsExactly(entry("k", "v"));
    assertThat(new CreateTable(declared("a INT / default 1; @revision 1")).properties())
        .hasSize(3)
        .containsKey("deltarecords.declaration")
        .contains(
            entry("delta.feature.allowColumnDefaults", "supported"),
            entry("deltarecords.revision", "1"));
  }

  @Test
  void driftCannotBePlanned() {
    assertThatThrownBy(() -> plan("A INT", "a INT")).hasMessageContaining("Cannot plan dev.s.t");
  }

  @Test
  void plansAreEqualOnlyWithTheSameStartAndSteps() {
    ActionPlan plan = plan("a INT", "a INT; b INT");
    assertThat(plan)
        .isEqualTo(plan("a INT", "a INT; b INT"))
        .hasSameHashCodeAs(plan("a INT", "a INT; b INT"))
        .isNotEqualTo(plan("a INT; @property k", "a INT; b INT"))
        .isNotEqualTo(plan("a INT", "a INT; c INT"))
        .isNotEqualTo(null);
    assertThat(plan.toString()).contains("dev.s.t", "AddColumns");
    assertThat(ActionPlan.empty(observed("a INT"))).isEqualTo(plan("a INT", "a INT"));
  }

  @Test
  void aDeclinedActionIsNamed() {
    UnsupportedActionException declined = new UnsupportedActionException(new DropPrimaryKey("pk"));
    assertThat(declined).hasMessageContaining("DropPrimaryKey");
    assertThat(declined.subject()).isEqualTo("pk");
  }
}
