package dev.deltarecords.sql.internal.unity;

import static dev.deltarecords.sql.internal.unity.ScriptedSession.column;
import static dev.deltarecords.sql.internal.unity.ScriptedSession.description;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.AccessPolicy;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.port.ReadException;
import org.junit.jupiter.api.Test;

/** The forms of answers that the stand-in warehouse does not give. */
class GovernanceReadsTest {
  private static final TableName T = TableName.parse("dev.s.t");

  private static ScriptedSession described(String more) {
    return new ScriptedSession()
        .table(T, description(column("a", "'int'") + "," + column("b", "'int'"), "'2'", more));
  }

  @Test
  void aPolicyInAnotherFormOrWithAConstantStillCounts() {
    ObservedTable table =
        described(
                ",'row_filter':{'function':'dev.s.f'},'column_masks':[{'column_name':'a','using_column_names':['42'],"
                    + "'function_name':{'catalog_name':'dev','schema_name':'s','function_name':'f'}}]")
            .read(T);

    assertThat(table.unmodelled())
        .map(Unmodelled::kind)
        .containsExactly(Unmodelled.Kind.MASK, Unmodelled.Kind.ROW_FILTER);
    assertThat(table.rowFilter()).isEmpty();
    assertThat(table.columns()).allMatch(column -> column.mask().isEmpty());
  }

  @Test
  void theViewsMayHaveTheColumnsOfTheReference() {
    ScriptedSession session =
        described("")
            .rows(
                ".column_masks",
                "schema_name table_name column_name mask_catalog mask_schema mask_name mask_col_usage",
                "s t a dev sec f b",
                "other t b dev sec f -")
            .rows(
                ".row_filters",
                "schema_name table_name filter_catalog filter_schema filter_name filter_col_usage",
                "s t dev sec g a,+b");

    ObservedTable table = new UnityReader(session).withPolicies(session.read(T));

    assertThat(table.columns())
        .flatMap(column -> column.mask().stream().toList())
        .containsExactly(AccessPolicy.of("dev.sec.f", "b"));
    assertThat(table.rowFilter()).contains(AccessPolicy.of("dev.sec.g", "a", "b"));
  }

  @Test
  void privilegesComeInEitherSpellingAndNeverAsSql() {
    String columns = "principal actiontype objecttype";
    ScriptedSession session =
        described("")
            .rows(
                "SHOW GRANTS",
                columns,
                "p APPLY_TAG TABLE",
                "p SELECT TABLE",
                "p MODIFY DATABASE",
                "me OWN TABLE");
    ObservedTable table = session.read(T);

    assertThat(new UnityReader(session).grants(table))
        .containsExactly(Grant.of("p", "APPLY TAG", "SELECT"));
    session.rows("SHOW GRANTS", columns, "p SELECT;-- TABLE");
    assertThatThrownBy(() -> new UnityReader(session).grants(table))
        .isInstanceOf(ReadException.class);
  }
}
