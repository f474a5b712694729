package dev.deltarecords.domain.internal.rows;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.FillColumns;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowMigrationTest {
  private static ActionPlan plan(String live, String record) {
    return ActionPlan.of(
        TableDiff.between(
            declared(record + "; @mapped; @revision 1"), observed(live + "; @mapped")));
  }

  private static Function<List<Column>, Stream<Object[]>> rows(ActionPlan plan, Object[]... rows) {
    return wanted ->
        Stream.of(rows).map(LiveRows.reshaping(plan.observed().orElseThrow().columns(), wanted));
  }

  private static Object[] row(Object... values) {
    return values;
  }

  @Test
  void everyExpressionReadsTheRowAsItWas() {
    ActionPlan plan =
        plan(
            "z INT; old STRING; s STRUCT<x: INT, gone: INT>; e STRING",
            "code STRING / not null / was z / from INT / by z + 1 / fill 'none'; s STRUCT<y_was_x: BIGINT>; e STRING / not null / fill 'e'; a STRING / fill concat(old, code, s.x, `s`.gone, s.y); b BOOLEAN / not null / fill e IS NULL; @dropped old,s.gone");
    List<Column> after = Simulation.after(plan.target(), plan.observed(), plan.actions()).columns();

    Stream<Object[]> migrated =
        LiveRows.migrate(
            Rehearsal.of(plan).orElseThrow(),
            after,
            rows(plan, row(1, "o", row(2, 3), null), row(null, null, null, "x")));

    assertThat(migrated.map(Arrays::deepToString))
        .containsExactly("[2, [2], e, o1232, true]", "[none, null, x, null, false]");
  }

  @Test
  void countsTheRowsThatEachStepWouldFailOn() {
    ActionPlan plan =
        plan(
            "t STRING; n INT; @check old=n IS NULL OR n < 5",
            "t INT / from STRING / by CAST(t AS INT); n INT / not null / fill 7; v VARCHAR(1) / fill t; @check old=n IS NULL OR n < 5; @check new=10 % n >= 0");
    Rehearsal rehearsal = Rehearsal.of(plan).orElseThrow();

    Rehearsal.Counts counts =
        LiveRows.rehearse(
            rehearsal, rows(plan, row("1", 1), row("xx", 0), row(null, null), row("y", null)));

    assertThat(rehearsal.fills()).map(FillColumns.Fill::column).containsExactly("n", "t", "v");
    assertThat(rehearsal.tests())
        .map(Rehearsal.Test::subject)
        .containsExactly("t", "n", "old", "new");
    assertThat(counts)
        .isEqualTo(
            new Rehearsal.Counts(
                4, List.of(2L, 4L, 4L), List.of(0L, 2L, 1L), List.of(2L, 0L, 2L, 1L)));
    assertThat(counts.passed()).isFalse();
    assertThat(Rehearsal.Counts.ofNoRows(rehearsal).passed()).isTrue();
  }

  @Test
  void theLenientFormSwapsCastsAndLeavesTextAlone() {
    Rehearsal rehearsal =
        Rehearsal.of(plan("a STRING", "a STRING; b INT / fill CAST(a AS INT) + length('cast(')"))
            .orElseThrow();
    assertThat(rehearsal.lenientFills().get(0).expression())
        .isEqualTo("try_CAST(a AS INT) + length('cast(')");
  }

  @Test
  void aPlanThatNoRowCanFailHasNoRehearsal() {
    assertThat(Rehearsal.of(plan("a INT / not null", "a INT; b INT"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a STRING                        | a INT / from STRING                                  | true
      a STRING; k INT                 | k INT; b INT / fill length(a); @dropped a            | true
      s STRUCT<x: INT, y: INT>        | s STRUCT<y: INT>; b INT / fill s.x; @dropped s.x     | true
      a STRING                        | a STRING; b INT / fill length(a)                     | false
      a STRING; k INT                 | k INT; b INT / fill k; @dropped a                    | false
      """)
  void knowsWhetherTheFillsAreTheLastCopyOfSomeValues(String live, String record, boolean last) {
    assertThat(Rehearsal.of(plan(live, record)).orElseThrow().dropsSources()).isEqualTo(last);
  }

  @Test
  void theMaskOfAFilledColumnIsTriedOnNullAndOnEachValue() {
    Rehearsal plain =
        Rehearsal.of(
                plan(
                    "a STRING; k INT; z INT",
                    "a STRING; k INT; z INT; b STRING / fill a / mask s.hide on k"))
            .orElseThrow();
    Rehearsal masked = plain.withMaskTests();

    assertThat(plain.columns()).map(Column::name).containsExactly("a", "b");
    assertThat(masked.columns()).map(Column::name).containsExactly("a", "k", "b");
    assertThat(masked.tests()).map(Rehearsal.Test::kind).containsExactly(Rehearsal.Kind.MASK);
    assertThat(masked.tests().get(0).failsIf())
        .contains("`hide`(CAST(NULL AS STRING), `k`)", "`hide`(try_cast(a AS STRING), `k`)");
  }
}
