package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is safe to apply, and still must not pass in silence. */
class WarningsTest {
  private static Engine holding(String live) {
    return new FakeCatalog().put(observed(live)).engine();
  }

  private static List<String> warnings(SyncReport report) {
    assertThat(report.hasFailures()).as(report.render()).isFalse();
    return report.tableRuns().get(0).warnings();
  }

  private static List<String> plan(String live, String record) {
    return warnings(holding(live).plan(Tables.of(declared(record))));
  }

  @Test
  void aColumnOrFieldAddedInTheMiddleGoesLast() {
    assertThat(
            plan(
                "a INT; z INT; l ARRAY<STRUCT<y: INT>>",
                "a INT; m INT; n INT; z INT; l ARRAY<STRUCT<x: INT, y: INT>>"))
        .satisfiesExactly(
            column ->
                assertThat(column)
                    .contains("\"m\" of dev.s.t goes last", "before \"z\"", "INSERT by position"),
            field -> assertThat(field).contains("\"l.element.x\"", "before \"y\""));
    assertThat(plan("a INT; z INT", "z INT; a INT; m INT; n INT")).isEmpty();
  }

  @Test
  void aKeyIsRebuilt() {
    assertThat(
            plan(
                "a INT / not null; b INT; @key a as pk; @foreign b -> t(a) as fk; @mapped",
                "c INT / not null / was a; b INT; @key c; @foreign b -> t(c); @mapped"))
        .satisfiesExactly(
            primary -> assertThat(primary).contains("primary key pk", "RELY"),
            foreign -> assertThat(foreign).contains("foreign key fk"));
    assertThat(
            plan("a INT / not null; b INT; @key a; @foreign b -> t(a)", "a INT / not null; b INT"))
        .isEmpty();
  }

  @Test
  void aKeyOnAnotherColumnIsNotTheOldOneRebuilt() {
    String keyed = "a INT / not null; @key a; @mapped; ";
    String live = keyed + "b INT; c INT; @foreign b -> t(a) as fk";

    assertThat(plan(live, keyed + "b INT; c INT; @foreign c -> t(a)")).isEmpty();
    assertThat(plan(live, keyed + "d INT / was b; c INT; @foreign d -> t(a)"))
        .singleElement()
        .asString()
        .contains("foreign key fk");
  }

  @Test
  void aRequiredComponentIsVerifiedOverANullableColumn() {
    assertThat(
            warnings(
                holding("a INT; b INT / not null")
                    .verify(Tables.of(declared("a INT / not null; b INT")))))
        .singleElement()
        .asString()
        .contains("\"a\" of dev.s.t NOT NULL, but it is nullable");
  }

  private static Engine at(String location) {
    return new FakeCatalog() {
      @Override
      public String location() {
        return location;
      }
    }.engine();
  }

  @Test
  void aPlanIsAppliedToAnotherTarget() {
    Tables tables = Tables.of(declared("a INT"));
    SavedPlan saved = SavedPlan.fromJson(SavedPlan.of(at("/dev").plan(tables)).toJson());

    assertThat(warnings(at("/dev2").apply(tables, saved)))
        .singleElement()
        .asString()
        .contains("against custom:/dev, and this is custom:/dev2");
    assertThat(warnings(at("/dev").apply(tables, saved))).isEmpty();
    assertThat(warnings(at("/dev").apply(tables, SavedPlan.of(at("").plan(tables))))).isEmpty();
    assertThatThrownBy(() -> at("/prod").apply(Tables.of(declared("b INT")), saved))
        .isInstanceOf(StalePlanException.class)
        .hasMessageContaining("custom:/prod");
  }

  @Test
  void aFeatureThatDeltaWouldAddByItselfIsInThePlan() {
    String live = "a INT / not null; @unmodelled DORMANT_FEATURE invariants";
    assertThat(holding(live).plan(Tables.of(declared("a INT / not null"))).hasChanges()).isFalse();
    assertThat(
            holding(live).plan(Tables.of(declared("a INT / not null; @comment New."))).renderDiff())
        .containsPattern("invariants.*IRREVERSIBLE");
  }

  @Test
  void typesAreSpeltAsInSqlForPeopleAndAsBeforeInJson() {
    SyncReport report =
        holding("a INT; @widening")
            .plan(
                Tables.of(
                    declared(
                        "a BIGINT; s MAP<STRING, ARRAY<STRUCT<Long: TIMESTAMP_NTZ>>>; @widening")));
    assertThat(report.renderDiff())
        .contains("INT → BIGINT", "MAP<STRING, ARRAY<STRUCT<Long: TIMESTAMP_NTZ>>>");
    assertThat(report.toJson()).contains("Integer → Long");
  }

  @Test
  void aMappedLocationIsCheckedLikeADeclaredOne() {
    SyncReport report =
        new FakeCatalog()
            .engine()
            .withLocation("s3://dev", "prod-lake")
            .plan(Tables.of(declared("a INT; @location s3://dev/t")));
    assertThat(report.render()).contains("[InvalidDeclaration]", "prod-lake/t");
  }
}
