package dev.deltarecords.lineage;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.jdk.javaapi.CollectionConverters;

/** Which fields of a base column are read, in plans dumped by real Spark. */
class StructFieldsTest {
  private static final String STRUCT = "STRUCT<x: INT, y: INT, sub: STRUCT<a: INT, b: INT>>";

  @BeforeAll
  static void createTables() {
    String columns =
        "(id INT, st %1$s, arr ARRAY<%1$s>, m MAP<STRING, %1$s>, keyed MAP<%1$s, %1$s>)"
            .formatted(STRUCT);
    Spark.session().sql("CREATE TABLE nest " + columns + " USING parquet");
    Spark.session()
        .sql(
            "CREATE TABLE twin (id INT, st STRUCT<p: INT, q: INT, r: STRUCT<c: INT, d: INT>>) USING parquet");
    Spark.session().sql("CREATE TABLE kept (id INT, st " + STRUCT + ") USING delta");
    Spark.session().sql("CREATE TEMPORARY VIEW passing AS SELECT * FROM nest");
    Spark.session().sql("CREATE VIEW lasting AS SELECT * FROM nest");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          nest.st    ; x       ; SELECT st.x FROM nest
          nest.st    ; sub.a x ; SELECT st.X + 1 FROM nest WHERE st.sub.a > 0
          nest.st    ; sub     ; SELECT st.sub, st.sub.a FROM nest
          nest.st    ; whole   ; SELECT st, st.x FROM nest
          nest.st    ; whole   ; SELECT st.x, to_json(st) FROM nest
          nest.st    ; whole   ; SELECT st.x FROM nest ORDER BY st
          nest.st    ; whole   ; SELECT st.x FROM (SELECT DISTINCT id, st FROM nest)
          nest.st    ; x       ; SELECT st.x FROM nest WHERE st IS NOT NULL
          nest.st    ; x       ; SELECT st.x FROM (SELECT *, row_number() OVER (ORDER BY id) FROM nest)
          nest.st    ; sub.b   ; WITH a AS (SELECT st s FROM nest), b AS (SELECT s.sub u FROM a) SELECT u.b FROM b
          nest.st    ; x y     ; SELECT x FROM (SELECT st.x, st.y FROM nest)
          nest.st    ; sub x   ; SELECT x FROM (SELECT st.x, st.sub FROM nest)
          nest.st    ; whole   ; SELECT x FROM (SELECT st.x, hash(st) FROM nest)
          nest.st    ; y       ; SELECT w.s.y FROM (SELECT named_struct('s', st, 'i', id) w FROM nest)
          nest.st    ; whole   ; SELECT st.x, struct(st) FROM nest
          nest.st    ; x       ; SELECT s.x FROM (SELECT max_by(st, id) s FROM nest)
          nest.st    ; x       ; SELECT l.x FROM (SELECT collect_list(st) l FROM nest)
          nest.st    ; whole   ; SELECT s.x FROM (SELECT max(st) s FROM nest)
          nest.st    ; x       ; SELECT (CASE WHEN id > 0 THEN st END).x FROM nest
          nest.st    ; whole   ; SELECT coalesce(st, arr[0]).x FROM nest
          nest.st    ; whole   ; SELECT CAST(st AS STRUCT<x: INT, y: INT, sub: STRUCT<a: INT, b: INT>>).x FROM nest
          nest.st    ; x       ; SELECT st.x FROM (SELECT st FROM nest UNION ALL SELECT st FROM nest WHERE id > 0)
          nest.st    ; whole   ; SELECT st.x FROM (SELECT st FROM nest UNION ALL SELECT st FROM twin)
          nest.st    ; x       ; SELECT st.x FROM nest UNION SELECT st.p FROM twin
          nest.st    ; x y     ; SELECT id FROM twin WHERE EXISTS (SELECT * FROM nest WHERE st.x = st.y)
          nest.st    ; x y     ; WITH RECURSIVE r(s, n) AS (SELECT st, 0 FROM nest UNION ALL SELECT s, s.y FROM r WHERE n < 3) SELECT s.x FROM r
          nest.st    ; x       ; SELECT st.x FROM passing
          nest.st    ; whole   ; SELECT st.x FROM lasting
          nest.arr   ; sub.a x ; SELECT arr.x, arr[0].sub.a, size(arr) FROM nest
          nest.arr   ; y       ; SELECT pos, e.y FROM nest LATERAL VIEW posexplode(arr) AS pos, e
          nest.arr   ; whole   ; SELECT p FROM nest LATERAL VIEW inline(arr) AS p, q, r
          nest.arr   ; x y     ; SELECT transform(filter(arr, e -> e.y > 0), e -> e.x) FROM nest
          nest.arr   ; whole   ; SELECT arr.x, transform(arr, e -> e) FROM nest
          nest.arr   ; whole   ; SELECT sort_array(arr)[0].x FROM nest
          nest.m     ; x y     ; SELECT m['k'].x, key, value.y FROM nest LATERAL VIEW explode(m) e
          nest.keyed ; whole   ; SELECT keyed[st].x FROM nest
          kept.st    ; x       ; UPDATE kept SET id = st.x
          kept.st    ; whole   ; UPDATE kept SET st.x = 1
          kept.st    ; y       ; MERGE INTO kept USING emp ON st.y = dept_id WHEN MATCHED THEN UPDATE SET id = 0
          """)
  void thePlanReads(String column, String expected, String sql) {
    Lineage lineage = Spark.lineage(sql);

    assertThat(show(lineage.fieldsRead(source(column)))).isEqualTo(expected);
    assertThat(show(Lineages.analyze(lineage.toJson()).fieldsRead(source(column))))
        .isEqualTo(expected);
  }

  @Test
  void withFieldAndDropFieldsReadOnlyWhatIsTakenLater() {
    Dataset<Row> changed =
        Spark.session()
            .table("nest")
            .withColumn(
                "st",
                col("st")
                    .withField("sub.c", lit(1))
                    .dropFields(CollectionConverters.asScala(List.of("y")).toSeq()));

    assertThat(show(Spark.lineage(changed.select("st.sub.a")).fieldsRead(source("nest.st"))))
        .isEqualTo("sub.a");
    assertThat(show(Spark.lineage(changed.select("st")).fieldsRead(source("nest.st"))))
        .isEqualTo("sub.a sub.b x");
  }

  @Test
  void eachOutputHasItsOwnFieldsAndAUnionMatchesThemByPosition() {
    Lineage analysed =
        Spark.lineage(
            "SELECT st.y, st.sub.a FROM (SELECT st FROM nest UNION ALL SELECT st FROM twin)");

    for (Lineage lineage : List.of(analysed, Lineage.fromMap(analysed.toMap()))) {
      assertThat(
              lineage.columns().stream()
                  .flatMap(
                      column ->
                          column.sources().stream()
                              .map(source -> show(lineage.fieldsRead(column, source)))))
          .containsExactly("y", "q", "sub.a", "r.c");
    }
  }

  @Test
  void theWholeColumnCountsWhereFieldsAreNotKnown() {
    String plan = Spark.dump("SELECT st.x FROM nest TABLESAMPLE (50 PERCENT)");
    Map<String, Object> saved = Lineages.analyze(plan).toMap();
    assertThat(saved.remove("fields_read")).isNotNull();

    assertThat(Lineage.fromMap(saved).fieldsRead(source("nest.st"))).isEmpty();
    assertThat(
            Lineages.analyze(plan.replace("logical.Sample", "logical.Novel"))
                .fieldsRead(source("nest.st")))
        .isEmpty();
  }

  private static SourceColumn source(String name) {
    int dot = name.indexOf('.');
    return new SourceColumn(
        TableName.parse(Spark.SHOP + name.substring(0, dot)), name.substring(dot + 1));
  }

  private static String show(List<List<String>> paths) {
    return paths.isEmpty()
        ? "whole"
        : paths.stream().map(path -> String.join(".", path)).collect(joining(" "));
  }
}
