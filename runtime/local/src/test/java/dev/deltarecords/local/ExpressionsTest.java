package dev.deltarecords.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No Spark sees these expressions before they are stored, so the backend has to judge them. */
class ExpressionsTest {
  @TempDir Path root;

  private static DesiredTable.Builder base() {
    return DesiredTable.builder(TableName.of("dev", "s", "t"))
        .column(Column.of("a", ScalarType.INT))
        .column(Column.of("b", ScalarType.INT))
        .column(Column.of("at", ScalarType.TIMESTAMP));
  }

  private TableRun plan(DesiredTable.Builder table) {
    return LocalDelta.engine(root).plan(Tables.of(table.build())).tableRuns().get(0);
  }

  private void assertRefused(DesiredTable.Builder table, String cause) {
    assertThat(plan(table).failures())
        .singleElement()
        .isInstanceOfSatisfying(
            ValidationFailure.class,
            refusal ->
                assertThat(refusal.message()).startsWith("Spark would refuse").contains(cause));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      INT       | nullif(a, b)        | does not allow nullif
      BIGINT    | year(at)            | CAST(year(at) AS BIGINT)
      TIMESTAMP | current_timestamp() | does not allow current_timestamp
      INT       | a / b               | The expression is DOUBLE
      """)
  void aGeneratedColumnThatSparkWouldRefuseIsRefused(String type, String sql, String cause) {
    assertRefused(base().column(Column.of("g", DataType.parse(type)).withGeneratedAs(sql)), cause);
  }

  @Test
  void aCheckThatIsNoConditionIsRefused() {
    assertRefused(base().check("c", "a + b"), "must be BOOLEAN");
  }

  @Test
  void aDefaultOfAnotherTypeIsRefusedOnANewTableAndLater() {
    Column wrong = Column.of("d", ScalarType.DATE).withDefaultValue("'soon'");
    assertRefused(base().column(wrong), "Write a default of the type DATE");
    LocalDelta.engine(root).sync(Tables.of(base().build()));
    assertRefused(base().column(wrong), "Write a default of the type DATE");
  }

  @Test
  void whatIsSoundPassesWithoutAWarning() {
    TableRun run =
        plan(
            base()
                .check("c", "a::bigint > 0")
                .column(Column.of("g", ScalarType.INT).withGeneratedAs("year(at)")));
    assertThat(run.failures()).isEmpty();
    assertThat(run.warnings()).isEmpty();
  }

  @Test
  void whatCannotBeJudgedIsAWarningUntilItIsStored() {
    DesiredTable.Builder table = base().check("c", "levenshtein(string(a), string(b)) < 3");
    assertThat(plan(table).warnings())
        .singleElement()
        .asString()
        .contains("cannot judge CHECK c", "levenshtein");
    LocalDelta.engine(root).sync(Tables.of(table.build()));
    assertThat(plan(table).warnings()).isEmpty();
  }
}
