package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static scala.jdk.javaapi.CollectionConverters.asJava;
import static scala.jdk.javaapi.CollectionConverters.asScala;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.internal.evaluation.Formula.Failure;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Verdicts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import scala.reflect.ClassTag;

/**
 * Real Spark judges the evaluator: types, values and errors. For a long run, set {@code
 * -Dformula.draws=100000} and any {@code -Dformula.seed}.
 */
class FormulaComparisonTest {
  private static final int DRAWS = Integer.getInteger("formula.draws", 800);
  private static final long SEED = Long.getLong("formula.seed", 1);
  private static final int ROWS_PER_DRAW = 16;
  private static final String FAILS = "fails";

  private static Catalyst catalyst;

  /** For each column, its values in Spark's internal form. */
  private static final List<List<Object>> values = new ArrayList<>();

  private static final org.apache.spark.sql.types.StructType SCHEMA =
      Catalyst.schema(RandomSql.COLUMNS);

  private final RandomSql random = new RandomSql(SEED);
  private final List<String> differences = new ArrayList<>();
  private final Map<String, Integer> counts = new TreeMap<>();

  @BeforeAll
  static void readValues() throws Exception {
    catalyst = new Catalyst();
    for (int i = 0; i < SCHEMA.size(); i++) {
      Expression all = catalyst.analyze("array(" + String.join(", ", RandomSql.valuesOf(i)) + ")");
      values.add(asJava(all.children()).stream().map(value -> value.eval(null)).toList());
    }
  }

  @Test
  void randomExpressionsGiveSparksTypesValuesAndErrors() {
    for (int i = 0; i < DRAWS; i++) {
      compare(random.expression());
    }

    System.out.println("Compared with Spark: " + counts);
    assertNoDifferences();
    assertThat(counts.get("unsupported")).isLessThan(DRAWS * 15 / 100);
    assertThat(counts.get("expressions")).isGreaterThan(DRAWS / 2);
    assertThat(counts.get("invalid")).isGreaterThan(DRAWS / 50);
    assertThat(counts.get("values")).isGreaterThan(DRAWS * ROWS_PER_DRAW / 4);
    assertThat(counts.get("failures")).isGreaterThan(DRAWS / 2);
    assertThat(counts.get("unsupported rows")).isLessThan(DRAWS);
  }

  /** The domain's own cases reach corners that random draws seldom do. */
  @Test
  void theDomainsCasesGiveSparksTypesValuesAndErrors() throws IOException {
    Path cases =
        Path.of(
            System.getProperty("project.root"), "runtime/domain/src/test/resources/formulas.txt");
    Pattern elsewhere = Pattern.compile("^#|^$| INTO |\\b(v|now|curdate|current_\\w+)\\b");
    Files.readAllLines(cases).stream()
        .map(line -> line.split(" ==> ", 2)[0].replace("none", "int(NULL)"))
        .filter(elsewhere.asPredicate().negate())
        .forEach(this::compare);

    assertNoDifferences();
    assertThat(counts.get("expressions")).isGreaterThan(400);
  }

  /** A query also goes through the optimiser and generated code, which have rules of their own. */
  @Test
  void queriesGiveTheSameValues() {
    for (int query = 0; query < Math.max(1, DRAWS / 1000); query++) {
      InternalRow row = row();
      Map<String, String> expected = new LinkedHashMap<>();
      while (expected.size() < 100) {
        String sql = random.expression();
        try {
          // The optimiser fails on a bad constant even where no row would reach it.
          if (Verdicts.check(VerdictsComparisonTest.table(), "(" + sql + ") IS NULL")
              instanceof Verdicts.Accepted) {
            expected.put(sql, Catalyst.show(formula(sql).evaluate(toJava(row))));
          }
        } catch (Unsupported | Failure e) {
          count("left out");
        }
      }
      compareQuery(List.copyOf(expected.keySet()), expected, row);
    }

    System.out.println("Compared with queries: " + counts);
    assertNoDifferences();
    assertThat(counts.getOrDefault("failed in the query alone", 0))
        .isLessThanOrEqualTo(counts.get("values") / 100);
  }

  private void compareQuery(
      List<String> expressions, Map<String, String> expected, InternalRow row) {
    var spark = (org.apache.spark.sql.classic.SparkSession) TestSpark.session();
    var rows =
        spark
            .sparkContext()
            .parallelize(asScala(List.of(row)).toList(), 1, ClassTag.apply(InternalRow.class));
    var query =
        spark
            .internalCreateDataFrame(rows, SCHEMA, false)
            .selectExpr(expressions.toArray(String[]::new))
            .queryExecution();
    Object[] actual;
    try {
      actual =
          (Object[])
              Catalyst.toJava(query.executedPlan().executeCollect()[0], query.analyzed().schema());
    } catch (Exception e) {
      // A query may compute, and fail on, an operand that the result does not need.
      int half = expressions.size() / 2;
      if (half == 0) {
        count("failed in the query alone");
        System.out.println(
            "Fails in a query: " + expressions.get(0) + inputs(expressions.get(0), row));
      } else {
        compareQuery(expressions.subList(0, half), expected, row);
        compareQuery(expressions.subList(half, expressions.size()), expected, row);
      }
      return;
    }
    for (int i = 0; i < actual.length; i++) {
      String sql = expressions.get(i);
      count("values");
      expectSame(sql + inputs(sql, row), expected.get(sql), Catalyst.show(actual[i]));
    }
  }

  @Test
  void everyCharacterChangesCaseAsInSpark() throws Exception {
    for (String sql : List.of("upper(s)", "lower(s)", "lower('aΣ' || s || 'Σ')")) {
      Expression theirs = catalyst.analyze(sql);
      Formula ours = formula(sql);
      Object[] internal = new Object[SCHEMA.size()];
      Object[] row = new Object[SCHEMA.size()];
      int column = SCHEMA.fieldIndex("s");
      // No later plane has letters with case.
      for (int c = 0; c < 0x20000; c++) {
        if (Character.isDefined(c)
            && Character.getType(c) != Character.SURROGATE
            && !Character.isIdeographic(c)) {
          row[column] = Character.toString(c);
          internal[column] =
              org.apache.spark.unsafe.types.UTF8String.fromString(Character.toString(c));
          compare(
              sql + " on U+" + Integer.toHexString(c),
              () -> ours.evaluate(row),
              () -> theirs.eval(new GenericInternalRow(internal)).toString());
        }
      }
    }
    assertNoDifferences();
    assertThat(counts.get("values")).isGreaterThan(50_000);
  }

  @Test
  void aColumnStoresTheTypesThatSparkLetsItStore() {
    for (int from = 0; from < SCHEMA.size(); from++) {
      for (int to = 0; to < SCHEMA.size(); to++) {
        boolean allowed = true;
        try {
          Formula unused =
              formula(SCHEMA.apply(from).name()).assignedTo(RandomSql.COLUMNS.get(to).type());
        } catch (Invalid e) {
          allowed = false;
        }
        expectSame(
            SCHEMA.apply(from) + " to " + SCHEMA.apply(to),
            allowed,
            Cast.canANSIStoreAssign(SCHEMA.apply(from).dataType(), SCHEMA.apply(to).dataType()));
      }
    }
    assertNoDifferences();
  }

  private void compare(String sql) {
    Formula ours;
    try {
      ours = formula(sql);
    } catch (Unsupported e) {
      count("unsupported");
      return;
    } catch (Invalid e) {
      count("invalid");
      expectSame(sql + " (" + e.getMessage() + ")", FAILS, outcome(() -> catalyst.analyze(sql)));
      return;
    }
    Expression theirs;
    try {
      theirs = catalyst.analyze(sql);
    } catch (Exception e) {
      expectSame(sql, ours.type().ddl(), e.getMessage().lines().findFirst().orElse(e.toString()));
      return;
    }
    count("expressions");
    boolean same =
        expectSame(
            sql, Catalyst.spelling(ours.type()), Names.lower(theirs.dataType().catalogString()));
    for (int i = 0; same && i < ROWS_PER_DRAW; i++) {
      InternalRow row = row();
      // A map that failed half-way would keep its entries for the next row.
      Expression fresh = theirs.freshCopyIfContainsStatefulExpression();
      same =
          compare(
              sql + inputs(sql, row),
              () -> ours.evaluate(toJava(row)),
              () -> Catalyst.toJava(fresh.eval(row), theirs.dataType()));
    }
  }

  private boolean compare(String what, Supplier<Object> ours, Callable<Object> theirs) {
    String result;
    try {
      result = Catalyst.show(ours.get());
    } catch (Failure e) {
      result = FAILS;
    } catch (Unsupported e) {
      count("unsupported rows");
      return true;
    }
    count(result.equals(FAILS) ? "failures" : result.equals("null") ? "nulls" : "values");
    return expectSame(what, result, outcome(theirs));
  }

  private static String outcome(Callable<Object> spark) {
    try {
      return Catalyst.show(spark.call());
    } catch (Exception e) {
      return FAILS;
    }
  }

  private boolean expectSame(String what, Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      differences.add(what + ": ours " + ours + ", Spark's " + theirs);
    }
    return ours.equals(theirs);
  }

  private void assertNoDifferences() {
    differences.stream()
        .sorted(Comparator.comparing(String::length))
        .limit(40)
        .forEach(System.out::println);
    assertThat(differences.size())
        .as("differences with the seed %d; the shortest are printed", SEED)
        .isZero();
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }

  private static Formula formula(String sql) {
    return Formula.of(sql, RandomSql.COLUMNS, Clock.systemUTC());
  }

  private InternalRow row() {
    return new GenericInternalRow(values.stream().map(random::oneOf).toArray());
  }

  private static Object[] toJava(InternalRow row) {
    return (Object[]) Catalyst.toJava(row, SCHEMA);
  }

  private static String inputs(String sql, InternalRow row) {
    List<String> words = List.of(sql.split("\\W+", -1));
    return IntStream.range(0, SCHEMA.size())
        .filter(i -> words.contains(SCHEMA.apply(i).name()))
        .mapToObj(
            i ->
                " "
                    + SCHEMA.apply(i).name()
                    + "="
                    + Catalyst.show(
                        Catalyst.toJava(
                            row.get(i, SCHEMA.apply(i).dataType()), SCHEMA.apply(i).dataType())))
        .collect(joining("", " with", ""));
  }
}
