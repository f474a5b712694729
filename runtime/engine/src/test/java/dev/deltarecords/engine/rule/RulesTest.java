package dev.deltarecords.engine.rule;

import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.states;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.testing.Case;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  private final FakeCatalog catalog = new FakeCatalog();

  static List<Case> rules() throws IOException {
    return Case.in("rules.txt");
  }

  static List<Case> verifications() throws IOException {
    return Case.in("verifications.txt");
  }

  private static void assertFailures(Case given, SyncReport report) {
    List<Failure> failures = run(report, "t").failures();
    given.expect(
        failures.stream()
            .map(
                failure ->
                    failure instanceof ValidationFailure refusal
                        ? refusal.rule() + "(" + refusal.subject() + ")"
                        : ((ForeignKeyFailure) failure).reason().name()));
    given.expectWords(
        failures.stream()
            .map(
                failure ->
                    failure.message()
                        + (failure instanceof ValidationFailure refusal
                            ? " " + String.join(", ", refusal.details())
                            : "")));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aChangeIsRefusedWholeOrAppliedWhole(Case given) {
    assertRefusedOrApplied(given, catalog);
  }

  static List<Case> governance() throws IOException {
    return Case.in("governance.txt");
  }

  @ParameterizedTest
  @MethodSource("governance")
  void soIsAChangeOfWhoMaySeeWhat(Case given) {
    assertRefusedOrApplied(given, new FakeCatalog.Governed());
  }

  private static void assertRefusedOrApplied(Case given, FakeCatalog catalog) {
    given.live().ifPresent(catalog::put);
    Engine engine = catalog.engine();
    Tables tables = Tables.of(given.declaration().build());
    assertFailures(given, engine.plan(tables));
    if (given.expected().isEmpty()) {
      assertThat(states(engine.sync(tables))).containsExactly("t SUCCESS APPLIED");
      assertThat(states(engine.plan(tables))).containsExactly("t SUCCESS UNCHANGED");
    } else {
      assertThat(run(failing(() -> engine.sync(tables)), "t").rejectedChanges())
          .isEqualTo(given.diff().records());
      assertThat(catalog.sent).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("verifications")
  void verifyFailsOnlyOnWhatWouldBreakTheCode(Case given) {
    given.live().ifPresent(catalog::put);
    Engine engine = catalog.engine();
    Tables tables = Tables.of(given.declaration().build());
    SyncReport report =
        given.expected().isEmpty() ? engine.verify(tables) : failing(() -> engine.verify(tables));
    assertFailures(given, report);
    assertThat(report.hasChanges()).isFalse();
    assertThat(catalog.sent).isEmpty();
  }

  @Test
  void addedRulesSeeNewTablesAndFollowThoseOfTheBackend() {
    Function<String, Rule> needsTag =
        key ->
            diff ->
                diff.desired().tags().containsKey(key)
                    ? List.of()
                    : List.of(new ValidationFailure(key, "", "Tag it."));
    FakeCatalog strict =
        new FakeCatalog() {
          @Override
          public List<Rule> rules() {
            return List.of(needsTag.apply("backend"));
          }
        };
    SyncReport report =
        failing(
            () ->
                strict
                    .engine()
                    .withRule(needsTag.apply("user"))
                    .sync(Tables.of(table("a"), table("b", "@tag backend; @tag user"))));
    assertThat(codes(report, "a")).containsExactly("backend", "user");
    assertThat(states(report))
        .containsExactly("a PLANNING_FAILED NOT_PLANNED", "b SUCCESS APPLIED");
  }
}
