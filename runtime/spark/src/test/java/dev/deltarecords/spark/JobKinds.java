package dev.deltarecords.spark;

import static dev.deltarecords.spark.GateJob.query;
import static dev.deltarecords.spark.GateJob.sql;
import static dev.deltarecords.spark.GateJob.work;
import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.row_number;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.upper;
import static org.apache.spark.sql.functions.window;
import static scala.jdk.javaapi.CollectionConverters.asScala;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.engine.rows.Rows;
import io.delta.tables.DeltaTable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.ForeachFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.Trigger;

/** One or two jobs of each kind that the gate must judge. */
public final class JobKinds {
  /** Has three of the columns of {@code src}. */
  public static final class Bean implements java.io.Serializable {
    private static final long serialVersionUID = 1;
    private Integer id;
    private Integer a;
    private String b;

    public Integer getId() {
      return id;
    }

    public void setId(Integer id) {
      this.id = id;
    }

    public Integer getA() {
      return a;
    }

    public void setA(Integer a) {
      this.a = a;
    }

    public String getB() {
      return b;
    }

    public void setB(String b) {
      this.b = b;
    }
  }

  /** Has three of the columns of {@code tgt}. */
  public record Target(Integer id, Integer a, String b) {}

  private JobKinds() {}

  private static SparkSession spark() {
    return TestSpark.session();
  }

  private static Dataset<Row> t(String table) {
    return spark().table("s." + table);
  }

  static List<GateJob> sqlQueries() {
    return Stream.concat(
            Stream.of(
                    "SELECT upper(b) AS u FROM s.src WHERE k > 0 ORDER BY ts",
                    "SELECT * FROM s.dim",
                    "SELECT name FROM (SELECT k, name, extra FROM s.dim)",
                    "WITH d AS (SELECT k, name, extra FROM s.dim) SELECT name FROM d",
                    "WITH d AS (SELECT * FROM s.dim), unused AS (SELECT junk FROM s.src) SELECT name FROM d",
                    "WITH d(x, y, z) AS (SELECT * FROM s.dim) SELECT y FROM d",
                    "SELECT y FROM s.dim AS d(x, y, z)",
                    "SELECT a FROM (SELECT * EXCEPT (junk, st.y) FROM s.src)",
                    "SELECT * EXCEPT (junk, st) FROM s.src GROUP BY ALL",
                    "FROM s.src |> DROP junk |> SET b = 'x' |> EXTEND a + 1 AS c |> SELECT c, id |> SELECT c",
                    "SELECT a FROM (SELECT a, b FROM (SELECT * FROM s.src) ORDER BY ts)",
                    "SELECT a, name FROM s.src FULL JOIN s.dim USING (k)",
                    "SELECT name FROM (SELECT src.*, dim.name FROM s.src JOIN s.dim ON src.id = dim.k)",
                    "SELECT a FROM s.src WHERE EXISTS (SELECT * FROM s.dim WHERE dim.k = src.k)",
                    "SELECT a, (SELECT max(name) FROM s.dim WHERE dim.k = src.k) AS m FROM s.src",
                    "SELECT a FROM s.src WHERE (k, b, junk) IN (SELECT * FROM s.dim)",
                    "SELECT name FROM s.src, LATERAL (SELECT * FROM s.dim WHERE dim.k = src.id)",
                    "SELECT y FROM (SELECT a + 1 AS x, x * 2 AS y FROM s.src)",
                    "SELECT k FROM (SELECT * FROM s.dim UNION ALL SELECT id, b, note FROM s.tgt)",
                    "SELECT a FROM (SELECT * FROM s.src WHERE k > 0 UNION ALL SELECT * FROM s.src WHERE k < 0)",
                    "SELECT a FROM (SELECT * FROM s.src UNION ALL SELECT * FROM s.twin)",
                    "SELECT k FROM s.src EXCEPT SELECT k FROM s.dim",
                    "SELECT id FROM (SELECT *, row_number() OVER (PARTITION BY k ORDER BY ts) AS r FROM s.src) WHERE r = 1",
                    "SELECT id, count(*) FROM s.src GROUP BY id, k GROUPING SETS (id)",
                    "SELECT k FROM s.src GROUP BY ROLLUP (k, b) HAVING max(a) > 0",
                    "SELECT id, v FROM s.src UNPIVOT (v FOR c IN (a, k))",
                    "SELECT id FROM s.src LATERAL VIEW explode(split(b, ',')) e AS w",
                    "SELECT count(*) FROM s.src GROUP BY k, session_window(ts, '1 hour')",
                    "SELECT st.x FROM (SELECT st FROM s.src WHERE st IS NOT NULL)",
                    "SELECT x FROM (SELECT st.* FROM s.src)",
                    "SELECT r.name FROM (SELECT struct(*) AS r FROM s.dim)",
                    "SELECT r.a FROM (SELECT struct(a, junk) AS r FROM s.src)",
                    "SELECT line.sku FROM s.cart LATERAL VIEW explode(lines) e AS line",
                    "SELECT transform(lines, line -> line.n), size(filter(lines, line -> line.n > 0)), lines[0].n, lines.n FROM s.cart",
                    "SELECT /*+ REPARTITION(2, junk) */ * FROM s.src",
                    "WITH RECURSIVE r(x) AS (SELECT k FROM s.dim UNION ALL SELECT x + a + 5 FROM r JOIN s.src ON x = id) SELECT x FROM r",
                    "SELECT s.name_of(k) FROM s.src",
                    "SELECT a FROM s.v_some",
                    "SELECT a FROM s.v_star",
                    "SELECT a FROM delta.`" + GateTables.folderOf("src") + "`",
                    "CREATE OR REPLACE TEMP VIEW tv AS SELECT * FROM s.src; SELECT a FROM tv",
                    "CREATE OR REPLACE TEMP VIEW tv AS SELECT a, junk FROM s.src; SELECT a FROM tv",
                    "CREATE OR REPLACE TEMP VIEW tv (x, y, z) AS SELECT * FROM s.dim; SELECT y FROM tv")
                .map(text -> sql(text.split("; "))),
            Stream.of(
                    "SELECT count(DISTINCT *) FROM s.dim",
                    "SELECT a FROM s.src WHERE hash(* EXCEPT (junk)) > 0",
                    "SELECT k FROM (SELECT DISTINCT * FROM s.dim)",
                    "SELECT p FROM s.dim PIVOT (max(name) FOR k IN (1 AS p, 2 AS q))")
                .map(text -> sql(text).mayChangeItsResult()))
        .toList();
  }

  static List<GateJob> sqlWrites() {
    return Stream.of(
            "INSERT INTO s.tgt SELECT id, a, b, 'n' FROM s.src",
            "INSERT INTO s.tgt (id, b) SELECT id, b FROM s.src",
            "INSERT INTO s.tgt (id, b, note) SELECT * FROM s.dim",
            "INSERT INTO s.tgt BY NAME SELECT b, id FROM s.src",
            "INSERT INTO s.twin SELECT * FROM s.src WHERE k < 0",
            "INSERT OVERWRITE s.tgt VALUES (1, 2, 'b', 'n')",
            "UPDATE s.tgt SET b = 'x', a = a WHERE id = -1",
            "UPDATE s.tgt SET a = a | 4, b = NULL WHERE id = -1",
            "UPDATE s.twin SET st.x = 1",
            "DELETE FROM s.tgt WHERE note = 'none'",
            "MERGE INTO s.tgt t USING s.src x ON t.id = x.id WHEN MATCHED AND x.k > 0 THEN UPDATE SET b = x.b WHEN NOT MATCHED THEN INSERT (id, a) VALUES (x.id, NULL)",
            "MERGE INTO s.tgt t USING (SELECT *, 'n' AS note FROM s.src) x ON t.id = x.id WHEN MATCHED THEN UPDATE SET *",
            "CREATE OR REPLACE TABLE s.made USING delta AS SELECT id, a FROM s.src WHERE k > 0",
            "OPTIMIZE s.tgt ZORDER BY (a)",
            "DECLARE OR REPLACE VARIABLE most INT; SET VAR most = (SELECT max(a) FROM s.src)")
        .map(text -> sql(text.split("; ")))
        .toList();
  }

  static List<GateJob> frames() {
    return List.of(
        query("all names", () -> t("dim").select("k", "name", "extra").groupBy("k").count()),
        query(
            "all names, as objects",
            () -> t("dim").select(new Column("k"), col("name"), expr("extra")).select("k")),
        query("star", () -> t("src").select(col("*"), upper(col("b")).as("u")).select("a")),
        query("new column", () -> t("src").withColumn("c", col("a").plus(1)).select("c")),
        query("replaced column", () -> t("src").withColumn("junk", lit("x")).select("junk")),
        query(
            "renamed column",
            () -> t("src").withColumnRenamed("b", "c").withColumnRenamed("junk", "j").select("c")),
        query("drop", () -> t("src").drop("junk").drop(col("b")).select("a")),
        query(
            "drop of an object",
            () -> {
              Dataset<Row> src = t("src");
              return src.drop(src.col("junk")).select("a");
            }),
        query(
            "drop of a side's object",
            () -> {
              Dataset<Row> dim = t("dim");
              return t("tgt")
                  .join(dim, expr("id = k"))
                  .where("a > 0")
                  .drop(dim.col("extra"))
                  .select("a");
            }),
        query(
            "parameter",
            () ->
                spark()
                    .sql(
                        "SELECT a FROM (SELECT * FROM s.src WHERE id < :most) WHERE k > :least",
                        Map.of("most", 1_000_000_000, "least", 0))),
        query("drop before a union", () -> t("tgt").drop("a").union(t("dim")).select("id")),
        query("fill", () -> t("src").na().fill("x").na().fill(0).select("a")),
        query("fill by name", () -> t("src").na().fill("x", new String[] {"junk"}).select("a")),
        query("copy of a column", () -> extended().withColumn("raw", col("junk")).select("a")),
        query("star except", () -> extended().selectExpr("* EXCEPT (junk)").select("a")),
        query(
            "unpivot",
            () ->
                t("src")
                    .unpivot(new Column[] {col("junk")}, new Column[] {col("a")}, "name", "value")
                    .select("value")),
        query(
            "cube after dropFields",
            () ->
                t("src")
                    .withColumn("r", col("st").dropFields(asScala(List.of("y")).toList()))
                    .cube("k")
                    .count()),
        query(
            "objects on the copied side of a self-join",
            () -> {
              Dataset<Row> src = t("src");
              return src.as("l").join(src.select(src.col("k"), src.col("junk")), "k").select("l.a");
            }),
        query(
            "union of a filled frame",
            () -> {
              Dataset<Row> filled = t("src").na().fill(0);
              return filled.union(filled).select("ts");
            }),
        query("toDF", () -> t("dim").toDF("x", "y", "z").select("x")),
        query("duplicates", () -> t("src").dropDuplicates("k").select("a")),
        query(
            "latest row",
            () ->
                t("src")
                    .withColumn("r", row_number().over(Window.partitionBy("k").orderBy("ts")))
                    .where("r = 1")
                    .drop("r")
                    .select("a")),
        query(
            "join and drop",
            () -> {
              Dataset<Row> src = t("src");
              Dataset<Row> dim = t("dim");
              return src.join(broadcast(dim), src.col("k").equalTo(dim.col("k")), "left")
                  .select(src.col("*"), dim.col("name"))
                  .select("a");
            }),
        query(
            "self-join",
            () ->
                t("src")
                    .as("l")
                    .join(t("src").as("r"), expr("l.id = r.k"))
                    .selectExpr("l.a", "r.b")),
        query("union by name", () -> t("src").unionByName(t("twin")).select("a")),
        query("withField", () -> t("src").select(col("st").withField("z", col("a")).getField("z"))),
        query("fields by star", () -> t("src").select("st.*").select("x")),
        query("struct of names", () -> t("dim").select(struct("k", "extra").as("r")).select("r.k")),
        query(
            "struct of objects",
            () -> t("dim").select(struct(col("k"), col("extra")).as("r")).select("r.k")),
        query(
            "fields as objects",
            () -> {
              Dataset<Row> src = t("src");
              return src.select(src.col("st.x"), src.col("st.y")).select("x");
            }),
        query(
            "a side's star beside the other's first column",
            () -> {
              Dataset<Row> tgt = t("tgt");
              Dataset<Row> dim = t("dim").withColumn("z", lit(1));
              return tgt.join(dim, expr("name = b")).select(tgt.col("*"), dim.col("k")).select("a");
            }),
        query(
            "new column after a union",
            () -> t("src").union(t("src")).withColumn("c", col("b")).select("c")),
        query(
            "new name after a join",
            () -> t("src").join(t("dim"), "k").withColumnRenamed("a", "c").select("c")),
        query(
            "all names after a join",
            () ->
                t("tgt")
                    .join(t("dim").select(col("k").as("id")), "id")
                    .select("id", "a", "b", "note")
                    .select("a")),
        query("struct of star", () -> t("dim").select(struct(col("*")).as("r")).select("r.name")),
        query(
            "own coalesce",
            () -> t("src").withColumn("junk", coalesce(col("junk"), lit("x"))).select("a")),
        query(
            "explode",
            () -> t("cart").withColumn("line", explode(col("lines"))).select("line.sku")),
        query(
            "time window",
            () -> t("src").withColumn("c", lit(1)).groupBy(window(col("ts"), "1 hour")).count()),
        query(
            "path",
            () -> spark().read().format("delta").load(GateTables.folderOf("src")).select("a")),
        query("forName", () -> DeltaTable.forName(spark(), "s.src").toDF().select("a")),
        query(
            "view of a frame",
            () -> {
              t("src").createOrReplaceTempView("tf");
              return spark().sql("SELECT a FROM tf");
            }),
        query(
            "typed map",
            () -> beans().map((MapFunction<Bean, Integer>) Bean::getA, Encoders.INT())),
        query(
            "typed filter",
            () -> beans().filter((FilterFunction<Bean>) bean -> bean.getA() != null).select("k")),
        query(
            "typed groups",
            () ->
                beans()
                    .groupByKey((MapFunction<Bean, String>) Bean::getB, Encoders.STRING())
                    .mapGroups(
                        (MapGroupsFunction<String, Bean, String>) (key, rows) -> key,
                        Encoders.STRING())),
        work("count", () -> t("src").filter("k > 0").count()),
        work("foreach", () -> t("src").select("a", "b").foreach((ForeachFunction<Row>) row -> {})),
        work(
            "checkpoint", () -> t("src").select("id", "a").localCheckpoint().select("a").collect()),
        work("quantile", () -> t("src").stat().approxQuantile("a", new double[] {0.5}, 0.1)));
  }

  /** A name that is looked up here leaves no trace, unlike one that is looked up in a table. */
  private static Dataset<Row> extended() {
    return t("src").withColumn("c", lit(1));
  }

  private static Dataset<Bean> beans() {
    return t("src").as(Encoders.bean(Bean.class));
  }

  static List<GateJob> frameWrites() {
    return List.of(
        work(
            "saveAsTable",
            () ->
                t("src")
                    .select("id", "a")
                    .write()
                    .format("delta")
                    .mode("append")
                    .saveAsTable("s.tgt")),
        work(
            "insertInto",
            () -> t("src").select("id", "a", "b", "junk").write().insertInto("s.tgt")),
        work(
            "overwrite",
            () ->
                t("src")
                    .select("id", "b")
                    .write()
                    .format("delta")
                    .mode("overwrite")
                    .saveAsTable("s.tgt")),
        work(
            "replaceWhere",
            () ->
                t("src")
                    .selectExpr("id", "1", "b", "junk")
                    .write()
                    .mode("overwrite")
                    .option("replaceWhere", "a = 1")
                    .insertInto("s.tgt")),
        work(
            "updateAll",
            () ->
                DeltaTable.forName(spark(), "s.tgt")
                    .as("t")
                    .merge(
                        t("src").withColumn("note", lit("n")).where("id < 0").as("x"),
                        "t.id = x.id")
                    .whenMatched()
                    .updateAll()
                    .execute()),
        work(
            "executeZOrderBy",
            () -> DeltaTable.forName(spark(), "s.tgt").optimize().executeZOrderBy("a")),
        work(
            "writeTo",
            () -> t("src").selectExpr("id", "b", "'n' AS note").writeTo("s.tgt").append()),
        work(
            "save to a table's path",
            () ->
                t("src")
                    .select("id", "b")
                    .write()
                    .format("delta")
                    .mode("append")
                    .save(GateTables.folderOf("tgt"))),
        work(
            "DeltaTable.merge",
            () ->
                DeltaTable.forName(spark(), "s.tgt")
                    .as("t")
                    .merge(t("src").where("id < 0").as("x"), "t.id = x.id")
                    .whenMatched("x.k > 0")
                    .updateExpr(Map.of("b", "x.b"))
                    .whenNotMatched()
                    .insertExpr(Map.of("a", "x.a", "note", "null"))
                    .execute()),
        work(
            "DeltaTable.update",
            () -> DeltaTable.forName(spark(), "s.tgt").updateExpr("id = -1", Map.of("b", "note"))),
        work("DeltaTable.delete", () -> DeltaTable.forName(spark(), "s.tgt").delete("a < 0")),
        work(
            "stream to a table",
            () ->
                once(stream().select("id", "b").writeStream().format("delta"))
                    .toTable("s.tgt")
                    .awaitTermination()),
        work(
            "foreachBatch",
            () ->
                once(stream().select("id", "b").writeStream())
                    .foreachBatch(
                        (VoidFunction2<Dataset<Row>, Long>)
                            (batch, number) ->
                                DeltaTable.forName(batch.sparkSession(), "s.tgt")
                                    .as("t")
                                    .merge(batch.as("x"), "t.id = x.id")
                                    .whenMatched()
                                    .updateExpr(Map.of("note", "x.b"))
                                    .execute())
                    .start()
                    .awaitTermination()),
        work("Rows.append", () -> rows().append(List.of(new Target(1, 2, "b")))),
        work("Rows.toList", () -> rows().toList()),
        work(
            "SparkRows",
            () ->
                SparkRows.dataset(spark(), rows())
                    .map((MapFunction<Target, Integer>) Target::id, Encoders.INT())
                    .count()));
  }

  private static Dataset<Row> stream() {
    return spark().readStream().table("s.src").where("k < 0");
  }

  private static DataStreamWriter<Row> once(DataStreamWriter<Row> writer) {
    return writer
        .trigger(Trigger.AvailableNow())
        .option(
            "checkpointLocation",
            TestSpark.folder().resolve("checkpoints/" + UUID.randomUUID()).toString());
  }

  private static Rows<Target> rows() {
    DesiredTable narrower = GateTables.Change.parse("drop tgt.note").declared();
    return SparkDelta.engine(spark()).rows(RowType.of(Target.class, narrower));
  }
}
