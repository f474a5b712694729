package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.row_number;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;

/** Draws queries on {@code src} and {@code dim}, as chains of steps in SQL and on DataFrames. */
final class RandomJobs {
  /** A step, how it reads, and the plain columns that it leaves. */
  private record Step(String text, List<String> columns, UnaryOperator<Dataset<Row>> apply) {}

  private record Query(String text, List<String> columns) {}

  private final Random random;
  private int names;

  RandomJobs(long seed) {
    this.random = new Random(seed);
  }

  GateJob next() {
    List<String> columns = List.of("id", "k", "a", "b", "junk", "ts");
    if (random.nextInt(3) == 0) {
      Query query = new Query("s.src", columns);
      for (int steps = 1 + random.nextInt(4); steps > 0; steps--) {
        Query next = sqlStep(query);
        query = new Query("(" + next.text() + ")", next.columns());
      }
      return GateJob.sql(
          "SELECT " + String.join(", ", some(query.columns(), 2)) + " FROM " + query.text());
    }
    List<Step> steps = new ArrayList<>();
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      steps.add(frameStep(columns));
      columns = steps.get(steps.size() - 1).columns();
    }
    List<String> last = some(columns, 2);
    steps.add(new Step("select" + last, last, frame -> frame.select(cols(last))));
    return GateJob.query(
        steps.stream().map(Step::text).collect(joining(".")),
        () -> {
          Dataset<Row> frame = TestSpark.session().table("s.src");
          for (Step step : steps) {
            frame = step.apply().apply(frame);
          }
          return frame;
        });
  }

  private Query sqlStep(Query from) {
    List<String> all = from.columns();
    String one = one(all);
    String fresh = "c" + names++;
    List<String> kept = some(all, all.size());
    String list = String.join(", ", kept);
    String source = " FROM " + from.text();
    return switch (random.nextInt(11)) {
      case 0 -> new Query("SELECT " + list + source, kept);
      case 1 -> new Query("SELECT " + String.join(", ", all) + source, all);
      case 2 -> new Query("SELECT *" + source + " WHERE " + one + " IS NOT NULL", all);
      case 3 -> new Query("SELECT *, hash(" + one + ") AS " + fresh + source, plus(all, fresh));
      case 4 ->
          new Query(
              "SELECT *, rank() OVER (ORDER BY " + one + ") AS " + fresh + source,
              plus(all, fresh));
      case 5 ->
          all.size() == 1
              ? sqlStep(from)
              : new Query("SELECT * EXCEPT (" + one + ")" + source, minus(all, one));
      case 6 -> new Query("SELECT " + list + source + " ORDER BY " + one, kept);
      case 7 ->
          new Query(
              "SELECT " + list + ", count(*) AS " + fresh + source + " GROUP BY ALL",
              plus(kept, fresh));
      case 8 ->
          new Query(
              "SELECT x.*, d.name AS "
                  + fresh
                  + source
                  + " x JOIN s.dim d ON hash(x."
                  + one
                  + ") = d.k",
              plus(all, fresh));
      case 9 ->
          new Query(
              "WITH "
                  + fresh
                  + " AS (SELECT *"
                  + source
                  + ") SELECT * FROM "
                  + fresh
                  + " UNION ALL SELECT * FROM "
                  + fresh,
              all);
      default ->
          new Query(
              source.strip() + " |> SELECT " + list + " |> EXTEND 1 AS " + fresh,
              plus(kept, fresh));
    };
  }

  private Step frameStep(List<String> all) {
    String one = one(all);
    String other = one(all);
    String fresh = "c" + names++;
    List<String> kept = some(all, all.size());
    List<String> more = plus(all, fresh);
    return switch (random.nextInt(18)) {
      case 0 -> new Step("select" + kept, kept, frame -> frame.select(cols(kept)));
      case 1 -> new Step("select" + all, all, frame -> frame.select(cols(all)));
      case 2 ->
          new Step(
              "selectExpr" + kept, kept, frame -> frame.selectExpr(kept.toArray(String[]::new)));
      case 3 ->
          new Step(
              "select(frame.col)" + kept,
              kept,
              frame -> frame.select(kept.stream().map(frame::col).toArray(Column[]::new)));
      case 4 ->
          new Step(
              "selectExpr(*, " + one + ")",
              more,
              frame -> frame.selectExpr("*", "hash(" + one + ") AS " + fresh));
      case 5 -> new Step("where(" + one + ")", all, frame -> frame.where(col(one).isNotNull()));
      case 6 ->
          new Step(
              "withColumn(" + fresh + ", " + one + ")",
              more,
              frame -> frame.withColumn(fresh, col(one).isNull()));
      case 7 ->
          new Step(
              "withColumn(" + one + ", " + other + ")",
              all,
              frame -> frame.withColumn(one, col(other).cast("string")));
      case 8 ->
          new Step(
              "withColumnRenamed(" + one + ", " + fresh + ")",
              minus(more, one),
              frame -> frame.withColumnRenamed(one, fresh));
      case 9 ->
          all.size() == 1
              ? frameStep(all)
              : new Step("drop(" + one + ")", minus(all, one), frame -> frame.drop(one));
      case 10 -> new Step("fill", all, frame -> frame.na().fill(0));
      case 11 ->
          new Step(
              "window(" + one + ")",
              more,
              frame ->
                  frame.withColumn(
                      fresh, row_number().over(Window.partitionBy(other).orderBy(one))));
      case 12 ->
          new Step(
              "select" + kept + ".orderBy(" + one + ")",
              kept,
              frame -> frame.select(cols(kept)).orderBy(one));
      case 13 ->
          new Step(
              "explode", more, frame -> frame.withColumn(fresh, explode(array(lit(1), lit(2)))));
      case 14 -> new Step("union", all, frame -> frame.union(frame));
      case 15 ->
          new Step(
              "join(" + one + ")",
              more,
              frame ->
                  frame.join(
                      TestSpark.session()
                          .sql("SELECT NULL AS " + one + ", name AS " + fresh + " FROM s.dim"),
                      one));
      case 16 ->
          new Step(
              "groupBy" + kept,
              plus(kept, fresh),
              frame -> frame.groupBy(cols(kept)).count().withColumnRenamed("count", fresh));
      default -> {
        Query query = sqlStep(new Query("v" + fresh, all));
        yield new Step(
            "sql(" + query.text() + ")",
            query.columns(),
            frame -> {
              frame.createOrReplaceTempView("v" + fresh);
              return TestSpark.session().sql(query.text());
            });
      }
    };
  }

  private String one(List<String> columns) {
    return columns.get(random.nextInt(columns.size()));
  }

  /** Returns at least one of the columns, mostly in their order. */
  private List<String> some(List<String> columns, int most) {
    List<String> shuffled = new ArrayList<>(columns);
    Collections.shuffle(shuffled, random);
    List<String> picked = shuffled.subList(0, 1 + random.nextInt(Math.min(most, columns.size())));
    return random.nextInt(4) == 0 ? picked : columns.stream().filter(picked::contains).toList();
  }

  private static Column[] cols(List<String> names) {
    return names.stream().map(name -> col(name)).toArray(Column[]::new);
  }

  private static List<String> plus(List<String> columns, String name) {
    return Stream.concat(columns.stream(), Stream.of(name)).toList();
  }

  private static List<String> minus(List<String> columns, String name) {
    return columns.stream().filter(column -> !column.equals(name)).toList();
  }
}
