package dev.deltarecords.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static scala.jdk.javaapi.CollectionConverters.asJava;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.catalyst.analysis.UnresolvedFunction;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.UnaryMinus;
import org.apache.spark.sql.catalyst.expressions.UnresolvedNamedLambdaVariable;
import org.apache.spark.sql.catalyst.parser.CatalystSqlParser;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.junit.jupiter.api.Test;

/** Spark's own parser judges ours: on which words are columns, and on how operators bind. */
class ExpressionParserTest {
  /** Most of these are also keywords, types or units of time. */
  private static final List<String> COLUMNS =
      List.of(
          "a",
          "b",
          "date",
          "year",
          "day",
          "value",
          "string",
          "x",
          "`odd name`",
          "s.unit",
          "timestamp");

  private static final List<String> CONSTANTS =
      List.of(
          "1",
          "2.5",
          "1e-3",
          "7L",
          "0.5BD",
          "'it\\'s'",
          "'a' 'b'",
          "NULL",
          "TRUE",
          "DATE '2020-01-02'",
          "X'0A'",
          "INTERVAL 1 DAY",
          "INTERVAL '1-2' YEAR TO MONTH");

  /** Each {@code #} is a value, and each {@code ?} any expression. */
  private static final List<String> VALUES =
      List.of(
          "# + #",
          "# - #",
          "# * #",
          "# / #",
          "# % #",
          "# DIV #",
          "# || #",
          "# & #",
          "# | #",
          "# ^ #",
          "# << #",
          "# >>> #",
          "# = #",
          "# <=> #",
          "# <> #",
          "# >= #",
          "# < #",
          "- #",
          "~ #",
          "(?)",
          "(?)[#]",
          "(?)::DECIMAL(5, 2)",
          "CAST(? AS DATE)",
          "TRY_CAST(? AS ARRAY<STRUCT<year: INT>>)",
          "extract(year FROM #)",
          "substring(# FROM # FOR #)",
          "trim(BOTH # FROM #)",
          "position(# IN #)",
          "timestampadd(DAY, #, #)",
          "coalesce(?, ?)",
          "CASE WHEN ? THEN ? ELSE ? END",
          "CASE ? WHEN ? THEN ? END",
          "transform(?, x -> ?)",
          "map_filter(?, (a, day) -> ?)");

  private static final List<String> CONDITIONS =
      List.of(
          "#",
          "? AND ?",
          "? OR ?",
          "NOT ?",
          "# IS NULL",
          "# IS NOT NULL",
          "# BETWEEN # AND #",
          "# NOT IN (?, ?)",
          "# LIKE #",
          "# NOT RLIKE #",
          "# IS DISTINCT FROM #");

  private final Random random = new Random(11);

  @Test
  void findsTheColumnsThatSparkFinds() throws ParseException {
    for (int i = 0; i < 300; i++) {
      String sql = draw(CONDITIONS, 4);
      Expression ours = Expression.constant(sql);
      assertThat(ours.references())
          .as(sql)
          .map(used -> used.path().parts())
          .hasSameElementsAs(columns(spark(sql), Set.of()));
    }
  }

  @Test
  void bindsOperatorsAsSparkDoes() throws ParseException {
    for (int i = 0; i < 300; i++) {
      String sql = draw(CONDITIONS, 4);
      String bracketed = bracketed(Expression.constant(sql).tree());
      assertThat(normalized(bracketed)).as("%s%n%s", sql, bracketed).isEqualTo(normalized(sql));
    }
  }

  private String draw(List<String> forms, int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      return pick(random.nextBoolean() ? COLUMNS : CONSTANTS);
    }
    return Pattern.compile("[#?]")
        .matcher(pick(forms))
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    draw(hole.group().equals("#") ? VALUES : CONDITIONS, depth - 1)));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static org.apache.spark.sql.catalyst.expressions.Expression spark(String sql)
      throws ParseException {
    TestSpark.requireSupportedJava();
    return new CatalystSqlParser().parseExpression(sql);
  }

  private static List<List<String>> columns(
      org.apache.spark.sql.catalyst.expressions.Expression node, Set<String> hidden) {
    Set<String> parameters = new HashSet<>(hidden);
    List<List<String>> found = new ArrayList<>();
    if (node instanceof LambdaFunction lambda) {
      asJava(lambda.arguments()).forEach(parameter -> parameters.add(parameter.name()));
    } else if (node instanceof UnresolvedAttribute column) {
      found.add(asJava(column.nameParts()));
    } else if (node instanceof UnresolvedNamedLambdaVariable name
        && !hidden.contains(name.nameParts().head())) {
      found.add(asJava(name.nameParts()));
    }
    asJava(node.children()).forEach(child -> found.addAll(columns(child, parameters)));
    return found;
  }

  /** Spark nests a chain of ANDs or ORs as it likes, which changes nothing. */
  private static String normalized(String sql) throws ParseException {
    return outline(spark(sql), "");
  }

  private static String outline(
      org.apache.spark.sql.catalyst.expressions.Expression node, String outer) {
    String name =
        node instanceof UnresolvedFunction call
            ? Names.lower(call.nameParts().head())
            : node.nodeName();
    if (node instanceof IsNotNull test) {
      return "Not(IsNull(" + outline(test.child(), "") + "))";
    } else if (node instanceof UnaryMinus minus
        && minus.child() instanceof Literal number
        && !number.sql().startsWith("-")) {
      return "-" + number.sql();
    } else if (node.children().isEmpty()) {
      return node.sql();
    }
    String inside =
        asJava(node.children()).stream().map(child -> outline(child, name)).collect(joining(", "));
    return name.equals(outer) && name.matches("And|Or") ? inside : name + "(" + inside + ")";
  }

  /** Writes our tree with brackets around every part, so that Spark cannot read it another way. */
  private static String bracketed(Node node) {
    List<String> parts =
        node.children().stream().map(child -> "(" + bracketed(child) + ")").toList();
    if (node instanceof Node.Literal literal) {
      return literal.sql();
    } else if (node instanceof Node.Reference column) {
      return SqlText.path(column.path());
    } else if (node instanceof Node.Variable variable) {
      return variable.name();
    } else if (node instanceof Node.Lambda lambda) {
      String names = String.join(", ", lambda.parameters());
      return (lambda.parameters().size() > 1 ? "(" + names + ")" : names) + " -> " + parts.get(0);
    } else if (node instanceof Node.Cast cast) {
      return (cast.lenient() ? "TRY_CAST(" : "CAST(") + parts.get(0) + " AS " + cast.type() + ")";
    } else if (node instanceof Node.Call call) {
      return call(call, parts);
    } else if (node instanceof Node.Case choice) {
      Iterator<String> next = parts.iterator();
      StringBuilder sql =
          new StringBuilder("CASE " + (choice.subject().isPresent() ? next.next() : ""));
      for (int i = 0; i < choice.branches().size(); i++) {
        sql.append(i % 2 == 0 ? " WHEN " : " THEN ").append(next.next());
      }
      return sql + (next.hasNext() ? " ELSE " + next.next() : "") + " END";
    }
    assertThat(node).isInstanceOf(Node.Operation.class);
    String operator = ((Node.Operation) node).operator();
    return switch (operator) {
      case "[]" -> parts.get(0) + "[" + parts.get(1) + "]";
      case "between" -> parts.get(0) + " BETWEEN " + parts.get(1) + " AND " + parts.get(2);
      case "in" -> parts.get(0) + " IN (" + String.join(", ", parts.subList(1, parts.size())) + ")";
      case "is null" -> parts.get(0) + " IS NULL";
      default ->
          parts.size() == 1
              ? operator + " " + parts.get(0)
              : String.join(" " + operator + " ", parts);
    };
  }

  private static String call(Node.Call call, List<String> parts) {
    return switch (call.function()) {
      case "extract" -> "extract(year FROM " + parts.get(1) + ")";
      case "timestampadd" -> "timestampadd(DAY, " + parts.get(1) + ", " + parts.get(2) + ")";
      case "substring" ->
          "substring(" + parts.get(0) + " FROM " + parts.get(1) + " FOR " + parts.get(2) + ")";
      case "trim" -> "trim(BOTH " + parts.get(0) + " FROM " + parts.get(1) + ")";
      case "position" -> "position(" + parts.get(0) + " IN " + parts.get(1) + ")";
      default -> call.function() + "(" + String.join(", ", parts) + ")";
    };
  }
}
