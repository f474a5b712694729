package dev.deltarecords.sql.internal.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Reads descriptions that were recorded on a workspace. The rows about keys are written here. */
class RecordingsTest {
  static final String CONSTRAINTS = "table_name constraint_name constraint_type";
  static final String USAGE =
      "constraint_name table_name column_name ordinal_position position_in_unique_constraint";
  static final String REFERENCES =
      "constraint_name unique_constraint_catalog unique_constraint_schema unique_constraint_name";

  private static ScriptedSession recorded(TableName name) throws IOException {
    Path file = Path.of(System.getProperty("corpora.dir"), "databricks", name.table() + ".json");
    assumeTrue(Files.exists(file) || Boolean.getBoolean("corpora.required"), "no corpus");
    return new ScriptedSession().table(name, Files.readString(file));
  }

  @Test
  void aClusteredTable() throws IOException {
    TableName name = TableName.parse("dev.silver.demo_table");
    ScriptedSession session =
        recorded(name)
            .rows(
                ".table_constraints",
                CONSTRAINTS,
                "demo_table pk_dev_silver_demo_table__id PRIMARY+KEY")
            .rows(".key_column_usage", USAGE, "pk_dev_silver_demo_table__id demo_table id 1 -");
    ObservedTable table = session.read(name);

    assertThat(table.columns())
        .containsExactly(
            Column.of("id", ScalarType.INT).notNull().withComment("pk"),
            Column.of("name", ScalarType.STRING).withComment("name"));
    assertThat(table.clusteredBy()).containsExactly(ColumnPath.of("id"));
    assertThat(List.of(table.comment(), table.location())).containsOnly("");
    assertThat(table.features()).hasSize(8).contains("clustering", "rowTracking", "v2Checkpoint");
    assertThat(table.properties()).hasSize(7).containsEntry("delta.columnMapping.mode", "name");

    DesiredTable declared =
        DesiredTable.builder(name)
            .columns(table.columns())
            .clusteredBy("id")
            .primaryKey(PrimaryKey.of("id"))
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .build();
    SyncReport plan = session.engine().plan(Tables.of(declared));
    assertThat(plan.tableChangeStates()).containsEntry(name, ChangeState.UNCHANGED);
  }

  @Test
  void aTableWithAForeignKey() throws IOException {
    TableName name = TableName.parse("dev.gold.order_fact");
    ScriptedSession session = recorded(name);
    assertThatThrownBy(() -> session.read(name))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("DESCRIBE shows a key");

    ObservedTable table =
        session
            .rows(
                ".table_constraints",
                CONSTRAINTS,
                "order_fact pk PRIMARY+KEY",
                "order_fact fk FOREIGN+KEY")
            .rows(
                ".key_column_usage",
                USAGE,
                "pk order_fact order_id 1 -",
                "fk order_fact product_id 1 1",
                "theirs product_dimension product_id 1 -")
            .rows(".referential_constraints", REFERENCES, "fk dev gold theirs")
            .read(name);
    assertThat(table.comment()).isEqualTo("Fact table capturing core metrics for each order");
    assertThat(table.columns())
        .extracting(Column::nullable)
        .containsExactly(false, false, false, false, false, true, true);
    assertThat(table.columns())
        .endsWith(
            Column.of("product_id", ScalarType.INT).withComment("Unique identifier for a product"));
    assertThat(table.clusteredBy()).isEmpty();
    assertThat(table.foreignKeys())
        .containsExactly(
            ForeignKey.of("product_id", TableName.parse("dev.gold.product_dimension"), "product_id")
                .named("fk"));
  }
}
