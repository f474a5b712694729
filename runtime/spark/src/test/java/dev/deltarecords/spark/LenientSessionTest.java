package dev.deltarecords.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spark 3.5 starts without ANSI mode, and its casts then lose values without an error. */
class LenientSessionTest {
  private static final String ANSI = "spark.sql.ansi.enabled";

  private static Tables table(TableName name, Column column) {
    return Tables.of(
        DesiredTable.builder(name)
            .column(column)
            .revision(column.convertedFrom().isEmpty() ? 1 : 2)
            .property(TableProperties.COLUMN_MAPPING_MODE, "name")
            .build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wraps  | BIGINT        | INT        | 4294967297      | 7
          blanks | ARRAY<STRING> | ARRAY<INT> | array("1", "x") | array("7")
          """)
  void aCastThatWouldLoseAValueChangesNothing(
      String stem, String from, String to, String bad, String good) {
    SparkSession session = TestSpark.session().newSession();
    session.conf().set(ANSI, "false");
    Engine engine = SparkDelta.engine(session);
    TableName name = TableName.of("dev", "lenient", stem);
    Tables before = table(name, Column.of("a", DataType.parse(from)));
    Tables after =
        table(
            name,
            Column.of("a", DataType.parse(to))
                .withConvertedFrom(from)
                .withConvertedBy("CAST(a AS " + to + ")"));
    engine.sync(before);
    session.sql("INSERT INTO " + name + " VALUES (" + bad + ")");

    assertThatThrownBy(() -> engine.sync(after))
        .isInstanceOf(SyncFailedException.class)
        .hasMessageContaining("1 refused")
        .message()
        .containsAnyOf("CAST_", "1 row");
    assertThat(engine.plan(before).hasChanges()).isFalse();

    session.sql("UPDATE " + name + " SET a = " + good);
    engine.sync(after);
    assertThat(TestSpark.rows("SELECT a FROM " + name)).containsAnyOf("{'a':7}", "{'a':[7]}");
    assertThat(session.conf().get(ANSI)).isEqualTo("false");
  }
}
