package dev.deltarecords.spark;

import static java.time.ZoneOffset.UTC;
import static java.util.stream.Collectors.joining;
import static scala.jdk.javaapi.CollectionConverters.asJava;
import static scala.jdk.javaapi.CollectionConverters.asScala;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.DataType;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.CommonExpressionRef;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.RuntimeReplaceable;
import org.apache.spark.sql.catalyst.expressions.With;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Has Spark analyse an expression over {@link RandomSql}'s columns, ready to evaluate without a
 * query.
 */
final class Catalyst {
  private final SparkSession spark = TestSpark.session();
  private final List<String> names = RandomSql.COLUMNS.stream().map(Column::name).toList();
  private final LogicalPlan table =
      spark.createDataFrame(List.of(), schema(RandomSql.COLUMNS)).queryExecution().analyzed();

  static org.apache.spark.sql.types.StructType schema(List<Column> columns) {
    return org.apache.spark.sql.types.StructType.fromDDL(
        columns.stream()
            .map(column -> column.name() + " " + column.type().ddl())
            .collect(joining(", ")));
  }

  /** Throws what Spark's parser or analyser throws. */
  Expression analyze(String sql) throws Exception {
    Expression parsed = spark.sessionState().sqlParser().parseExpression(sql);
    var named =
        new org.apache.spark.sql.catalyst.analysis.UnresolvedAlias(
            parsed, scala.Option.apply(unused -> "result"));
    var select =
        new Project(
            asScala(List.<org.apache.spark.sql.catalyst.expressions.NamedExpression>of(named))
                .toList(),
            table);
    LogicalPlan plan = spark.sessionState().analyzer().execute(select);
    spark.sessionState().analyzer().checkAnalysis(plan);
    Expression result = plan.expressions().head();
    return runnable(result instanceof Alias alias ? alias.child() : result, new HashMap<>());
  }

  /** Does the part of the optimiser's work without which an expression cannot run. */
  private Expression runnable(Expression expression, Map<Object, Expression> shared) {
    if (expression instanceof AttributeReference column) {
      return new BoundReference(names.indexOf(Names.lower(column.name())), column.dataType(), true);
    }
    if (expression instanceof RuntimeReplaceable alias) {
      return runnable(alias.replacement(), shared);
    }
    if (expression instanceof With with) {
      asJava(with.defs())
          .forEach(definition -> shared.put(definition.id(), runnable(definition.child(), shared)));
      return runnable(with.child(), shared);
    }
    if (expression instanceof CommonExpressionRef reference) {
      return shared.get(reference.id());
    }
    return expression.withNewChildren(
        asScala(
                asJava(expression.children()).stream()
                    .map(child -> runnable(child, shared))
                    .toList())
            .toList());
  }

  /** Spells a type as Spark's {@code catalogString} does. */
  static String spelling(DataType type) {
    return Names.lower(type.ddl().replace("OPAQUE('void')", "void").replaceAll("[` ]", ""));
  }

  /** Converts one of Spark's internal values to the class that a formula has for it. */
  static Object toJava(Object value, org.apache.spark.sql.types.DataType type) {
    if (value == null) {
      return null;
    }
    if (type instanceof org.apache.spark.sql.types.ArrayType array) {
      return elements((ArrayData) value, array.elementType());
    }
    if (type instanceof org.apache.spark.sql.types.MapType map) {
      List<Object> keys = elements(((MapData) value).keyArray(), map.keyType());
      List<Object> values = elements(((MapData) value).valueArray(), map.valueType());
      Map<Object, Object> entries = new LinkedHashMap<>();
      IntStream.range(0, keys.size()).forEach(i -> entries.put(keys.get(i), values.get(i)));
      return entries;
    }
    if (type instanceof org.apache.spark.sql.types.StructType struct) {
      return IntStream.range(0, struct.size())
          .mapToObj(
              i ->
                  toJava(
                      ((InternalRow) value).get(i, struct.apply(i).dataType()),
                      struct.apply(i).dataType()))
          .toArray();
    }
    if (type instanceof org.apache.spark.sql.types.DecimalType decimal) {
      return ((Decimal) value)
          .toJavaBigDecimal()
          .setScale(decimal.scale(), RoundingMode.UNNECESSARY);
    }
    return switch (type.typeName()) {
      case "date" -> LocalDate.ofEpochDay((Integer) value);
      case "timestamp" -> Instant.EPOCH.plus((Long) value, ChronoUnit.MICROS);
      case "timestamp_ntz" ->
          LocalDateTime.ofInstant(Instant.EPOCH.plus((Long) value, ChronoUnit.MICROS), UTC);
      default -> value instanceof UTF8String ? value.toString() : value;
    };
  }

  private static List<Object> elements(ArrayData array, org.apache.spark.sql.types.DataType type) {
    return IntStream.range(0, array.numElements())
        .mapToObj(i -> array.isNullAt(i) ? null : toJava(array.get(i, type), type))
        .toList();
  }

  /** Prints a value so that equal text means the same class, scale, sign of zero and order. */
  static String show(Object value) {
    if (value instanceof Object[] fields) {
      return "struct" + show(Arrays.asList(fields));
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Catalyst::show).toList().toString();
    }
    if (value instanceof Map<?, ?> map) {
      return show(new ArrayList<>(map.keySet())) + "->" + show(new ArrayList<>(map.values()));
    }
    if (value instanceof byte[] bytes) {
      return "x" + HexFormat.of().formatHex(bytes);
    }
    return value == null ? "null" : value.getClass().getSimpleName() + "(" + value + ")";
  }
}
