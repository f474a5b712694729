package dev.deltarecords.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.lineage.result.ColumnLineage;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.Lineage;
import dev.deltarecords.lineage.result.SourceColumn;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import scala.jdk.javaapi.CollectionConverters;

/** Statements dumped by real Spark, which also judges the data types and the uses. */
class SparkStatementsTest {
  static Stream<Arguments> statements() throws IOException {
    try (InputStream in = SparkStatementsTest.class.getResourceAsStream("statements.txt")) {
      return Pattern.compile("\\R\\R")
          .splitAsStream(new String(in.readAllBytes(), UTF_8))
          .skip(1)
          .map(
              block ->
                  Arguments.of(
                      block.lines().findFirst().orElseThrow(), block.lines().skip(1).toList()));
    }
  }

  static Stream<String> queries() throws IOException {
    return statements()
        .map(arguments -> (String) arguments.get()[0])
        .filter(sql -> sql.matches("(SELECT|WITH|FROM) .*"));
  }

  @ParameterizedTest
  @MethodSource("statements")
  void hasTheExpectedLineage(String sql, List<String> expected) {
    Lineage lineage = Spark.lineage(sql);

    List<String> lines = new ArrayList<>();
    lineage
        .columns()
        .forEach(
            c ->
                lines.add(
                    c.name()
                        + " "
                        + c.transformationType()
                        + " "
                        + c.sources()
                        + " "
                        + c.transformation()));
    if (!lineage.uses().isEmpty()) {
      lines.add(
          "uses "
              + lineage.uses().stream()
                  .map(use -> use.column() + " " + use.kind())
                  .collect(joining(", ")));
    }
    assertThat(String.join("\n", lines).replace(Spark.SHOP, ""))
        .isEqualTo(String.join("\n", expected));
    assertThat(lineage.gaps()).allMatch(gap -> gap.kind() == Gap.Kind.LOST_TARGET);
  }

  @ParameterizedTest
  @MethodSource("queries")
  void hasSparksOwnTypes(String sql) {
    LogicalPlan plan = Spark.execution(Spark.session(), sql).analyzed();

    assertThat(
            Lineages.analyze(plan.toJSON()).columns().stream()
                .map(ColumnLineage::dataType)
                .toList())
        .isEqualTo(types(plan));
  }

  @ParameterizedTest
  @MethodSource("queries")
  void survivesDroppingEveryColumnThatIsNotReported(String sql) {
    Lineage lineage = Spark.lineage(sql);
    Set<String> needed =
        Stream.concat(
                lineage.columns().stream().flatMap(column -> column.sources().stream()),
                lineage.uses().stream().map(ColumnUse::column))
            .map(SourceColumn::fqn)
            .collect(toSet());
    SparkSession spark = Spark.session();
    List<String> tables = List.of("emp", "dept", "ev");
    try {
      // A temporary view hides the table of the same name.
      for (String table : tables) {
        StructType schema = spark.table(Spark.SHOP + table).schema();
        spark
            .createDataFrame(List.<Row>of(), schema)
            .drop(
                Stream.of(schema.fieldNames())
                    .filter(name -> !needed.contains(Spark.SHOP + table + "." + name))
                    .toArray(String[]::new))
            .createOrReplaceTempView(table);
      }
      assertThat(Spark.execution(spark, sql).analyzed().schema().size())
          .isEqualTo(lineage.columns().size());
    } finally {
      tables.forEach(spark.catalog()::dropTempView);
    }
  }

  @Test
  void noBuiltInFunctionGetsAWrongTypeOrAGap() {
    List<String> wrong = new ArrayList<>();
    int columns = 0;
    int typed = 0;
    for (String sql : builtInExamples()) {
      LogicalPlan plan = analyzedOrNull(sql);
      if (plan == null) {
        continue;
      }
      Lineage lineage = Lineages.analyze(plan.toJSON());
      lineage.gaps().forEach(gap -> wrong.add(sql + " " + gap));
      for (ColumnLineage column : lineage.columns()) {
        String type = types(plan).get(column.ordinal());
        columns++;
        typed += column.dataType().isEmpty() ? 0 : 1;
        if (!column.dataType().isEmpty() && !column.dataType().equals(type)) {
          wrong.add(sql + " is " + type + ", not " + column.dataType());
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(columns).isGreaterThan(500);
    assertThat(typed).isGreaterThan(columns * 4 / 5);
  }

  /** Returns the queries in the help text of Spark's functions. */
  private static List<String> builtInExamples() {
    var registry = Spark.session().sessionState().functionRegistry();
    return CollectionConverters.asJava(registry.listFunction()).stream()
        .map(name -> registry.lookupFunction(name).get())
        .map(ExpressionInfo::getExamples)
        .flatMap(String::lines)
        .map(String::strip)
        .filter(line -> line.startsWith("> SELECT") && line.endsWith(";"))
        .map(line -> line.substring(2))
        .distinct()
        .toList();
  }

  private static LogicalPlan analyzedOrNull(String sql) {
    try {
      return Spark.execution(Spark.session(), sql).analyzed();
    } catch (Exception needsOtherSettings) {
      return null;
    }
  }

  private static List<String> types(LogicalPlan plan) {
    return Stream.of(plan.schema().fields()).map(field -> name(field.dataType())).toList();
  }

  private static String name(DataType type) {
    if (type instanceof ArrayType array) {
      return "array<" + name(array.elementType()) + ">";
    }
    if (type instanceof MapType map) {
      return "map<" + name(map.keyType()) + "," + name(map.valueType()) + ">";
    }
    if (type instanceof StructType struct) {
      return Stream.of(struct.fields())
          .map(field -> field.name() + ":" + name(field.dataType()))
          .collect(joining(",", "struct<", ">"));
    }
    return type.typeName();
  }
}
