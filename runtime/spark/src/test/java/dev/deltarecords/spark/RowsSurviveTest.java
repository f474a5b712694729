package dev.deltarecords.spark;

import static dev.deltarecords.spark.TestSpark.rows;
import static dev.deltarecords.spark.TestSpark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.local.LocalDelta;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Spark writes and reads rows while one backend or the other changes the table under them. */
@Tag("slow")
class RowsSurviveTest {
  enum Backend {
    LOCAL,
    SPARK;

    Engine engine() {
      return this == LOCAL
          ? LocalDelta.engine(TestSpark.warehouse())
          : SparkDelta.engine(TestSpark.session());
    }

    TableName name(String stem) {
      return TableName.of("dev", "rows_" + name(), stem);
    }
  }

  /** Syncs on one backend, and checks that neither has anything left to do. */
  static void sync(Backend backend, DesiredTable.Builder... declared) {
    Tables tables = Tables.of(Stream.of(declared).map(DesiredTable.Builder::build).toList());
    assertThat(backend.engine().sync(tables).hasChanges()).isTrue();
    for (Backend other : Backend.values()) {
      SyncReport next = other.engine().plan(tables);
      assertThat(next.hasChanges() || next.hasFailures())
          .as("%s: %s%n%s", other, next.renderDiff(), next.render())
          .isFalse();
    }
  }

  static Column column(String name, String type) {
    return Column.of(name, DataType.parse(type));
  }

  static DesiredTable.Builder plain(TableName name, Column... columns) {
    return DesiredTable.builder(name)
        .column(column("id", "INT").notNull())
        .columns(List.of(columns));
  }

  static DesiredTable.Builder evolving(TableName name, Column... columns) {
    return plain(name, columns)
        .property("delta.columnMapping.mode", "name")
        .property("delta.enableTypeWidening", "true");
  }

  @ParameterizedTest
  @EnumSource
  void columnsAreAddedRenamedWidenedDroppedAndAddedAgain(Backend backend) {
    TableName t = backend.name("columns");
    sync(
        backend,
        plain(
                t,
                column("name", "STRING"),
                column("qty", "INT"),
                column("secret", "STRING"),
                column("day", "DATE"),
                column("part", "STRING"))
            .partitionedBy("part"));
    sql("INSERT INTO " + t + " VALUES (1, 'Ada', 7, 'old', DATE'2020-01-02', 'p')");

    Column[] second = {
      column("full_name", "STRING").withRenamedFrom("name"),
      column("qty", "BIGINT"),
      column("day", "TIMESTAMP_NTZ"),
      column("region", "STRING").withRenamedFrom("part"),
      column("note", "STRING")
    };
    sync(backend, evolving(t, second).partitionedBy("region").dropped("secret"));
    second[0] = column("full_name", "STRING");
    sync(
        backend,
        evolving(t, second)
            .partitionedBy("region")
            .column(column("secret", "STRING"))
            .column(column("name", "STRING")));
    sql(
        "INSERT INTO "
            + t
            + " (id, full_name, qty, region, note, secret, name) VALUES (2, 'Bo', 5000000000, 'q', 'n', 'new', 'b')");

    assertThat(rows("SELECT * FROM " + t))
        .containsExactly(
            "{'id':1,'full_name':'Ada','qty':7,'day':'2020-01-02T00:00:00.000','region':'p'}",
            "{'id':2,'full_name':'Bo','qty':5000000000,'region':'q','note':'n','secret':'new','name':'b'}");
    assertThatThrownBy(() -> sql("INSERT INTO " + t + " (id, region) VALUES (NULL, 'q')"))
        .hasMessageContaining("NULL");
  }

  @ParameterizedTest
  @EnumSource
  void fieldsChangeInsideStructsArraysAndMaps(Backend backend) {
    TableName t = backend.name("fields");
    sync(
        backend,
        plain(
            t,
            uses(DataType.parse("STRUCT<street: STRING, no: INT, fax: STRING>"), ScalarType.INT)));
    String old = "named_struct('street', 'Main', 'no', 1, 'fax', 'gone')";
    sql(
        "INSERT INTO "
            + t
            + " VALUES (1, "
            + old
            + ", array("
            + old
            + "), map(3, "
            + old
            + "), array(4))");

    StructField road = StructField.of("road", ScalarType.STRING).withRenamedFrom("street");
    StructField number = StructField.of("no", ScalarType.BIGINT);
    sync(
        backend,
        evolving(t, uses(StructType.of(road, number), ScalarType.BIGINT))
            .dropped("home.fax", "past.element.fax", "keyed.value.fax"));
    sync(
        backend,
        evolving(
            t,
            uses(
                StructType.of(road, number, StructField.of("fax", ScalarType.STRING)),
                ScalarType.BIGINT)));
    String next = "named_struct('road', 'Side', 'no', 5000000000, 'fax', 'back')";
    sql(
        "INSERT INTO "
            + t
            + " VALUES (2, "
            + next
            + ", array("
            + next
            + "), map(6000000000, "
            + next
            + "), array(7000000000))");

    String first = "{'road':'Main','no':1}";
    String second = "{'road':'Side','no':5000000000,'fax':'back'}";
    assertThat(rows("SELECT * FROM " + t))
        .containsExactly(
            "{'id':1,'home':"
                + first
                + ",'past':["
                + first
                + "],'keyed':{'3':"
                + first
                + "},'counts':[4]}",
            "{'id':2,'home':"
                + second
                + ",'past':["
                + second
                + "],'keyed':{'6000000000':"
                + second
                + "},'counts':[7000000000]}");
  }

  private static Column[] uses(DataType address, DataType number) {
    return new Column[] {
      Column.of("home", address),
      Column.of("past", new ArrayType(address)),
      Column.of("keyed", new MapType(number, address)),
      Column.of("counts", new ArrayType(number))
    };
  }

  @ParameterizedTest
  @EnumSource
  void sparkEnforcesChecksAndFillsDefaultsGeneratedColumnsAndIdentities(Backend backend) {
    TableName t = backend.name("computed");
    Function<String, DesiredTable.Builder> declared =
        state ->
            evolving(
                    t,
                    column("state", "STRING").withDefaultValue(state),
                    column("twice", "INT").withGeneratedAs("id * 2"),
                    column("serial", "BIGINT").withIdentity(new Identity(true, 100, 10)))
                .check("positive", "id > 0")
                .clusteredBy("state");
    sync(backend, declared.apply("'new'"));
    sql("INSERT INTO " + t + " (id) VALUES (1)");
    sync(backend, declared.apply("'open'").column(column("late", "INT").withDefaultValue("9")));
    sql("INSERT INTO " + t + " (id) VALUES (2)");

    assertThatThrownBy(() -> sql("INSERT INTO " + t + " (id) VALUES (0)"))
        .hasMessageContaining("positive");
    assertThat(rows("SELECT * FROM " + t))
        .containsExactly(
            "{'id':1,'state':'new','twice':2,'serial':100}",
            "{'id':2,'state':'open','twice':4,'serial':110,'late':9}");
  }

  @ParameterizedTest
  @EnumSource
  void bothBackendsReadTheSameTagsAndKeys(Backend backend) {
    TableName parent = backend.name("parent");
    TableName child = backend.name("child");
    sync(
        backend,
        plain(parent)
            .primaryKey(PrimaryKey.of("id").withRely())
            .tag("it's", "${x}\n\\")
            .comment("Parent."),
        plain(child, column("a.b%", "INT").withTag("pii", ""))
            .foreignKey(ForeignKey.of("a.b%", parent, "id")));
    List<SchemaName> schema = List.of(parent.schemaName());
    assertThat(Backend.SPARK.engine().inspect(schema).tables())
        .isEqualTo(Backend.LOCAL.engine().inspect(schema).tables());
  }

  @Test
  void anOldCheckStaysWhenRowsFailItsReplacement() {
    TableName t = Backend.SPARK.name("replace_check");
    sync(Backend.SPARK, plain(t).check("floor", "id > 0"));
    sql("INSERT INTO " + t + " VALUES (5)");

    SyncReport report =
        catchThrowableOfType(
                SyncFailedException.class,
                () ->
                    Backend.SPARK
                        .engine()
                        .sync(Tables.of(plain(t).check("floor", "id > 10").build())))
            .report();

    assertThat(report.tableChangeStates()).containsEntry(t, ChangeState.NOT_PLANNED);
    assertThat(report.render()).contains("1 row");
    assertThat(
            Backend.SPARK
                .engine()
                .plan(Tables.of(plain(t).check("floor", "id > 0").build()))
                .hasChanges())
        .isFalse();
  }

  @Test
  void localManagesAFeatureRichTableThatSparkCreated() throws IOException {
    TableName t = Backend.LOCAL.name("adopted");
    sql(
        "CREATE TABLE "
            + t
            + " (id INT NOT NULL, code VARCHAR(3), n INT, gone INT) USING delta TBLPROPERTIES ("
            + "'delta.enableDeletionVectors' = 'true', 'delta.enableRowTracking' = 'true', 'delta.enableInCommitTimestamps' = 'true',"
            + "'delta.checkpointPolicy' = 'v2', 'delta.checkpointInterval' = '2', 'delta.dataSkippingStatsColumns' = 'id,n,gone',"
            + "'delta.autoOptimize.optimizeWrite' = 'false', 'delta.constraints.positive' = 'id > 0')");
    sql("INSERT INTO " + t + " VALUES (1, 'a', 10, 0), (2, 'b', 20, 0)");
    sql("DELETE FROM " + t + " WHERE id = 2");
    Path log = TestSpark.warehouse().resolve(t.toString().replace('.', '/')).resolve("_delta_log");
    // Without checksums, the state has to come from the checkpoint.
    try (Stream<Path> files = Files.list(log)) {
      for (Path file :
          files
              .filter(path -> path.getFileName().toString().matches("\\.?[0-9]+\\.crc(\\.crc)?"))
              .toList()) {
        Files.delete(file);
      }
    }
    byte[] lastCheckpoint = Files.readAllBytes(log.resolve("_last_checkpoint"));

    for (String comment : List.of("One.", "Two, on a checkpoint's turn.")) {
      sync(
          Backend.LOCAL,
          evolving(
                  t,
                  column("label", "STRING").withRenamedFrom("code"),
                  column("amount", "BIGINT").withRenamedFrom("n"))
              .dropped("gone")
              .check("positive", "id > 0")
              .comment(comment));
    }

    assertThat(log.resolve("_last_checkpoint")).hasBinaryContent(lastCheckpoint);
    sql("INSERT INTO " + t + " VALUES (3, 'c', 30)");
    assertThat(rows("SELECT * FROM " + t + " WHERE amount > 0"))
        .containsExactly("{'id':1,'label':'a','amount':10}", "{'id':3,'label':'c','amount':30}");
    assertThatThrownBy(() -> sql("INSERT INTO " + t + " VALUES (4, 'long', 0)"))
        .hasMessageContaining("DELTA_EXCEED_CHAR_VARCHAR_LIMIT");
  }

  @Test
  void sparkWritesToATableThatLocalCreatedWithFeatures() {
    TableName t = Backend.LOCAL.name("featured");
    DesiredTable.Builder table =
        plain(t, column("v", "VARIANT"))
            .property("delta.columnMapping.mode", "id")
            .property("delta.checkpointPolicy", "v2");
    Stream.of("RowTracking", "DeletionVectors", "ChangeDataFeed")
        .forEach(feature -> table.property("delta.enable" + feature, "true"));
    sync(Backend.LOCAL, table);
    sql("INSERT INTO " + t + " VALUES (1, parse_json('[1]'))");
    sync(Backend.LOCAL, table.property("delta.enableInCommitTimestamps", "true"));
    sql("UPDATE " + t + " SET id = 2");
    assertThat(rows("SELECT id, v, _metadata.row_id FROM " + t))
        .containsExactly("{'id':2,'v':[1],'row_id':0}");
  }
}
