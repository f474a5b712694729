package dev.deltarecords.spark;

import static dev.deltarecords.spark.TestSpark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistrationTest {
  @TempDir Path folder;

  private DesiredTable.Builder events() {
    return DesiredTable.builder(TableName.parse("dev.by_path.events"))
        .location(folder.toString())
        .column(Column.of("id", ScalarType.INT))
        .clusteredBy("id");
  }

  @Test
  void aLocationThatHoldsATableIsRegisteredAndCompared() {
    sql("CREATE SCHEMA by_path");
    sql("CREATE TABLE delta.`" + folder + "` (id INT) USING DELTA CLUSTER BY (id)");
    sql("INSERT INTO delta.`" + folder + "` VALUES (1)");
    Engine engine =
        SparkDelta.engine(TestSpark.session())
            .withCatalog("dev", "spark_catalog")
            .withLocation(folder.toString(), folder.toString());

    assertThatThrownBy(() -> engine.verify(Tables.of(events().build())))
        .hasMessageContaining("does not exist");
    assertThatThrownBy(() -> engine.sync(Tables.of(events().check("big", "id > 1").build())))
        .hasMessageContaining("RowsFailCheck");
    assertThat(TestSpark.session().catalog().tableExists("by_path.events")).isFalse();

    Tables declared =
        Tables.of(events().column(Column.of("note", ScalarType.STRING)).revision(1).build());
    assertThat(engine.plan(declared).renderDiff())
        .contains("registering the table", "+ note")
        .doesNotContain("+ id");
    engine.sync(declared);
    assertThat(engine.plan(declared).render()).contains("1 unchanged");
    assertThat(TestSpark.rows("SELECT * FROM by_path.events")).containsExactly("{'id':1}");

    sql("DROP TABLE by_path.events");
    assertThatThrownBy(() -> engine.sync(Tables.of(events().build())))
        .hasMessageContaining("so it was not registered");
  }
}
