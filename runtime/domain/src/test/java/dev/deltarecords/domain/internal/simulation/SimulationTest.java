package dev.deltarecords.domain.internal.simulation;

import static dev.deltarecords.domain.testing.Notation.declared;
import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.domain.testing.Notation.observed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Drift;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.testing.Case;
import dev.deltarecords.domain.type.ColumnPath;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SimulationTest {
  static List<Case> cases() throws IOException {
    return Case.in("simulations.txt");
  }

  private static ObservedTable after(Case given) {
    return Simulation.after(name("t"), given.live(), ActionPlan.of(given.diff()).actions());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aPlanLeavesThisTable(Case given) {
    ObservedTable expected = observed(String.join(";", given.expected()));
    assertThat(after(given).features()).isEqualTo(expected.features());
    assertThat(after(given)).isEqualTo(expected);
  }

  /** Some cases of the diff have drift, which no plan closes. */
  static Stream<Case> plannable() throws IOException {
    return Stream.concat(Case.in("plans.txt").stream(), Case.in("diffs.txt").stream())
        .filter(given -> given.diff().differences(Drift.class).isEmpty());
  }

  @ParameterizedTest
  @MethodSource("plannable")
  void afterAPlanNothingDiffers(Case given) {
    assertThat(TableDiff.between(given.declaration().build(), after(given)).records()).isEmpty();
  }

  @Test
  void whatHasAnActionOfItsOwnIsNotThereBeforeThatAction() {
    DesiredTable table = declared("a INT / tag k; @tag k; @check c=a > 0; @foreign a -> p(id)");
    assertThat(Simulation.after(name("t"), Optional.empty(), List.of(new CreateTable(table))))
        .isEqualTo(observed("a INT"));

    Column column = observed("b INT / tag k / default 1").columns().get(0);
    Action add = new AddColumns(List.of(new AddColumn(ColumnPath.of("b"), column)));
    assertThat(Simulation.after(name("t"), Optional.of(observed("a INT")), List.of(add)))
        .isEqualTo(observed("a INT; b INT"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a INT; b INT                    | a INT; b INT; @cluster a,b                    | []
      a INT; b INT; COUNT=1           | a INT; b INT; @cluster a,b; COUNT=1           | [b]
      a INT; b INT; COUNT=1           | a INT; b INT; @cluster b; COUNT=-1            | []
      s STRUCT<x: INT, y: INT>; a INT | s STRUCT<x: INT, y: INT>; a INT; @cluster s.y,a; COUNT=2 | [a]
      a INT; b INT; COUNT=1           | b INT; @cluster b; COUNT=1                    | [b]
      a INT; LIST=a                   | b INT / was a; c INT; @mapped; @cluster b,c   | [c]
      s STRUCT<x: INT>; a INT         | s STRUCT<x: INT>; a INT; @cluster s.x,a; LIST=s | [a]
      """)
  void aClusteringKeyNeedsStatisticsAtTheMomentItIsSet(String live, String record, String lacking) {
    UnaryOperator<String> spelled =
        clauses ->
            clauses
                .replace("COUNT", "@property " + TableProperties.INDEXED_COLUMNS)
                .replace("LIST", "@property " + TableProperties.STATS_COLUMNS);
    assertThat(
            Simulation.keysWithoutStatistics(
                TableDiff.between(declared(spelled.apply(record)), observed(spelled.apply(live)))))
        .hasToString(lacking);
  }
}
