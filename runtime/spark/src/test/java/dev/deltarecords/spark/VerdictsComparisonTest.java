package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static scala.jdk.javaapi.CollectionConverters.asJava;

import dev.deltarecords.domain.internal.evaluation.Formula;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Verdicts;
import dev.deltarecords.domain.internal.evaluation.Verdicts.Verdict;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.Table;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry;
import org.apache.spark.sql.catalyst.plans.logical.AlterTableAddConstraint;
import org.apache.spark.sql.delta.AllowedUserProvidedExpressions;
import org.apache.spark.sql.delta.GeneratedColumn;
import org.apache.spark.sql.execution.CommandExecutionMode;
import org.apache.spark.sql.types.MetadataBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Real Spark and Delta judge {@link Verdicts}. The fixed cases run as statements. The random ones
 * stop short of the commit, which is what takes time, unless {@code -Dverdicts.commit=true} is set.
 * {@code -Dverdicts.draws} sets their number.
 */
class VerdictsComparisonTest {
  private static final int DRAWS = Integer.getInteger("verdicts.draws", 60);
  private static final boolean COMMIT = Boolean.getBoolean("verdicts.commit");
  private static final List<Column> COLUMNS =
      Stream.concat(
              RandomSql.COLUMNS.stream(),
              Stream.of(
                  Column.of("vc", new CharType(3, true)), Column.of("ch", new CharType(3, false))))
          .toList();
  private static int tables;

  private final SparkSession spark = TestSpark.session();
  private final RandomSql random = new RandomSql(Long.getLong("formula.seed", 1));
  private final List<String> differences = new ArrayList<>();
  private final Map<String, Integer> counts = new TreeMap<>();

  static Table table(Column... more) {
    return ObservedTable.builder(TableName.of("dev", "verdicts", "t"))
        .columns(COLUMNS)
        .columns(List.of(more))
        .build();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Accepted | generated | INT        | year(ts) + length(vc) + length(ch)
      Refused  | generated | BIGINT     | year(ts)
      Refused  | generated | INT        | nullif(i, 1)
      Refused  | generated | DOUBLE     | rand()
      Refused  | generated | INT        | max(i)
      Refused  | generated | DATE       | current_date
      Refused  | generated | INT        | g + 1
      Refused  | generated | VARCHAR(3) | vc
      Accepted | default   | DATE       | '2020-01-02'
      Refused  | default   | VARCHAR(2) | 'abc'
      Refused  | default   | BINARY     | NULL
      Refused  | default   | BOOLEAN    | 'true'
      Refused  | default   | INT        | 3000000000
      Refused  | default   | STRING     | uuid()
      Accepted | check     |            | nullif(i, 1) > 0 AND dt <= current_date
      Refused  | check     |            | i + 1
      Refused  | check     |            | max(i) > 0
      """)
  void statementsAgree(String expected, String kind, String type, String sql) {
    switch (kind) {
      case "generated" -> generated(DataType.parse(type), sql, true);
      case "default" -> defaultValue(DataType.parse(type), sql, true);
      default -> check(sql, true);
    }

    assertThat(differences).isEmpty();
    assertThat(counts).containsOnlyKeys(expected);
  }

  @Test
  void randomGeneratedColumnsAgree() {
    for (int i = 0; i < DRAWS; i++) {
      String sql = random.expression();
      generated(likelyType(sql), sql, COMMIT);
    }
    assertAgreement();
  }

  @Test
  void randomDefaultsAgree() {
    for (int i = 0; i < DRAWS; i++) {
      String sql = random.constant();
      defaultValue(i % 3 == 0 ? likelyType(sql) : random.oneOf(COLUMNS).type(), sql, COMMIT);
    }
    assertAgreement();
  }

  @Test
  void randomChecksAgree() {
    for (int i = 0; i < DRAWS; i++) {
      check(i % 3 == 0 ? random.expression() : random.condition(), COMMIT);
    }
    assertAgreement();
  }

  /** A function that builds its expression from its arguments has no one class to look up. */
  @Test
  void aFunctionIsRefusedByNameExactlyIfDeltaDoesNotListIt() {
    List<String> allowed =
        asJava(AllowedUserProvidedExpressions.expressions()).stream().map(Class::getName).toList();
    asJava(FunctionRegistry.expressions())
        .forEach(
            (name, entry) -> {
              String implementation = entry._1().getClassName();
              // Delta lists nullif, and then refuses what Spark rewrites it to.
              if (name.matches("\\w+")
                  && !name.equals("nullif")
                  && !implementation.matches(".*(Builder.*|\\$)")) {
                Column column = Column.of("g", ScalarType.INT).withGeneratedAs("`" + name + "`(i)");
                boolean refused =
                    Verdicts.generated(table(column), column) instanceof Verdicts.Refused refusal
                        && refusal.cause().contains("does not allow");
                counts.merge(refused ? "Refused" : "Accepted", 1, Integer::sum);
                if (refused == allowed.contains(implementation)) {
                  differences.add(name);
                }
              }
            });
    assertThat(differences).isEmpty();
    assertThat(counts.values()).hasSize(2).allMatch(count -> count > 100);
  }

  private DataType likelyType(String sql) {
    try {
      DataType type = Formula.of(sql, COLUMNS, Clock.systemUTC()).type();
      return type.ddl().contains("void") || random.oneOf(List.of(1, 2, 3, 4, 5, 6)) == 1
          ? random.oneOf(COLUMNS).type()
          : type;
    } catch (Invalid | Unsupported e) {
      return random.oneOf(COLUMNS).type();
    }
  }

  private void generated(DataType type, String sql, boolean commit) {
    Column column = Column.of("g", type).withGeneratedAs(sql);
    String clause = "g " + type.ddl() + " GENERATED ALWAYS AS (" + sql + ")";
    compare(
        clause,
        Verdicts.generated(table(column), column),
        () -> {
          create(definitions() + ", " + clause, commit);
          var metadata = new MetadataBuilder().putString("delta.generationExpression", sql).build();
          GeneratedColumn.validateGeneratedColumns(
              spark,
              Catalyst.schema(RandomSql.COLUMNS)
                  .add("vc", "string")
                  .add("ch", "string")
                  .add("g", Catalyst.schema(List.of(column)).apply(0).dataType(), true, metadata));
        });
  }

  private void defaultValue(DataType type, String sql, boolean commit) {
    String clause = "g " + type.ddl() + " DEFAULT " + sql;
    // Spark fails on a null default of BINARY only when it runs the statement.
    compare(
        clause,
        Verdicts.defaultValue(Column.of("g", type).withDefaultValue(sql)),
        () -> create(clause, commit || type == ScalarType.BINARY));
  }

  private void check(String sql, boolean commit) {
    compare(
        sql,
        Verdicts.check(table(), sql),
        () -> {
          String name = commit ? create(definitions(), true) : "t";
          String statement = "ALTER TABLE " + name + " ADD CONSTRAINT c CHECK (" + sql + ")";
          if (commit) {
            spark.sql(statement);
            return;
          }
          // Delta's own parser spells the condition anew, and Delta then looks for rows that break
          // it.
          String stored =
              ((AlterTableAddConstraint) spark.sessionState().sqlParser().parsePlan(statement))
                  .expr();
          var rows =
              spark.createDataFrame(List.of(), Catalyst.schema(RandomSql.COLUMNS)).repartition(1);
          assertThat(rows.selectExpr(stored).schema().apply(0).dataType().typeName())
              .isEqualTo("boolean");
          rows.where("NOT (" + stored + ") OR (" + stored + ") IS NULL")
              .queryExecution()
              .optimizedPlan();
        });
  }

  private static String definitions() {
    return COLUMNS.stream()
        .map(column -> column.name() + " " + column.type().ddl())
        .collect(joining(", "));
  }

  private String create(String columns, boolean commit) throws Exception {
    String name = "verdicts_" + tables++;
    String statement =
        "CREATE TABLE "
            + name
            + " ("
            + columns
            + ") USING delta TBLPROPERTIES ('delta.feature.allowColumnDefaults' = 'supported')";
    if (commit) {
      spark.sql(statement);
    } else {
      spark
          .sessionState()
          .executePlan(
              spark.sessionState().sqlParser().parsePlan(statement), CommandExecutionMode.SKIP())
          .executedPlan();
    }
    return name;
  }

  private void compare(String what, Verdict ours, Executable theirs) {
    counts.merge(ours.getClass().getSimpleName(), 1, Integer::sum);
    if (ours instanceof Verdicts.Unknown) {
      return;
    }
    String refusal = "";
    try {
      theirs.execute();
    } catch (Throwable e) {
      refusal = e.toString().replace('\n', ' ');
    }
    if (refusal.isEmpty() != ours instanceof Verdicts.Accepted) {
      differences.add(
          what
              + ": "
              + ours
              + ", but Spark "
              + (refusal.isEmpty()
                  ? "accepts it"
                  : refusal.substring(0, Math.min(refusal.length(), 200))));
    }
  }

  private void assertAgreement() {
    System.out.println("Compared with Delta: " + counts);
    differences.stream()
        .sorted(Comparator.comparing(String::length))
        .limit(40)
        .forEach(System.out::println);
    assertThat(differences.size()).as("differences; the shortest are printed").isZero();
    assertThat(counts.get("Accepted")).isGreaterThan(DRAWS / 4);
    assertThat(counts.get("Refused")).isGreaterThan(DRAWS / 10);
  }
}
