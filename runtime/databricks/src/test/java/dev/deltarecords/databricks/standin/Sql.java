package dev.deltarecords.databricks.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.SparkSqlParser;
import scala.jdk.javaapi.CollectionConverters;

/**
 * A statement's text. Patterns find its clauses, and never look inside quotes; what a name or a
 * literal means is left to Spark's parser, with its escapes and its variable substitution.
 */
final class Sql {
  private static final SparkSqlParser PARSER = new SparkSqlParser();
  private static final String PART = "(?:`_*`|\\w+)";

  final String text;
  private final String masked;

  Sql(String text) {
    this.text = text;
    char[] chars = text.toCharArray();
    char quote = 0;
    int i = 0;
    while (i < chars.length) {
      char c = chars[i];
      boolean pair =
          i + 1 < chars.length && (quote == '`' ? c == '`' && chars[i + 1] == '`' : c == '\\');
      if (quote == 0) {
        quote = c == '\'' || c == '"' || c == '`' ? c : 0;
      } else if (pair) {
        chars[i++] = '_';
        chars[i] = '_';
      } else if (c == quote) {
        quote = 0;
      } else {
        chars[i] = '_';
      }
      i++;
    }
    masked = new String(chars);
  }

  /**
   * Matches the whole statement, in which {@code <name>} captures a dotted name and {@code <list>}
   * a bracketed list. Returns the text of the groups, or null.
   */
  List<String> match(String pattern) {
    Matcher matcher =
        Pattern.compile(
                pattern
                    .replace(" ", "\\s+")
                    .replace("<name>", "(" + PART + "(?:\\." + PART + ")*)")
                    .replace("<list>", "(\\([^()]*\\))"),
                Pattern.CASE_INSENSITIVE | Pattern.DOTALL)
            .matcher(masked);
    return matcher.matches()
        ? IntStream.rangeClosed(1, matcher.groupCount())
            .mapToObj(
                group ->
                    matcher.start(group) < 0
                        ? ""
                        : text.substring(matcher.start(group), matcher.end(group)))
            .toList()
        : null;
  }

  /** Splits text that follows an opening bracket into its arguments, and then all after them. */
  List<String> splitArguments() {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int i = 0, depth = 0; depth >= 0; i++) {
      char c = masked.charAt(i);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth < 0 || (depth == 0 && c == ',')) {
        pieces.add(text.substring(start, i));
        start = i + 1;
      }
    }
    pieces.add(text.substring(start));
    return pieces;
  }

  LogicalPlan plan() {
    return PARSER.parsePlan(text);
  }

  static List<String> name(String dotted) {
    return list(PARSER.parseMultipartIdentifier(dotted));
  }

  /** Reads the name of a catalog, schema, table or constraint, which are stored in lower case. */
  static List<String> lowerName(String dotted) {
    return name(dotted).stream().map(part -> part.toLowerCase(Locale.ROOT)).toList();
  }

  static List<Expression> items(String bracketed) {
    return list(PARSER.parseExpression("array" + bracketed).children());
  }

  static List<List<String>> paths(String bracketed) {
    return items(bracketed).stream().map(Sql::path).toList();
  }

  static List<String> path(Expression attribute) {
    return list(
        ((org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute) attribute).nameParts());
  }

  static String string(Expression literal) {
    return ((Literal) literal).value().toString();
  }

  static <T> List<T> list(scala.collection.Seq<T> items) {
    return List.copyOf(CollectionConverters.asJava(items));
  }

  static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }
}
