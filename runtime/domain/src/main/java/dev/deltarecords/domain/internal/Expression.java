package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.internal.SqlToken.Kind;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A SQL expression, understood as far as its tokens tell: catalogs respell expressions, and a full
 * grammar would go stale with each Spark release.
 */
public final class Expression {
  /** Words that may stand in an expression without being a column or a function call. */
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          all and any as between both by case collate current_catalog current_database current_date
          current_schema current_time current_timestamp current_user distinct div else end escape
          false for from ilike in interval is leading like not null or placing regexp rlike
          session_user some then to trailing true unknown user when
          year years quarter month months week weeks day days dayofyear dayofweek hour hours minute
          minutes second seconds millisecond milliseconds microsecond microseconds"""
              .split("\\s+", -1));

  private final String text;
  private final List<SqlToken> tokens;

  private Expression(String text) {
    this.text = text;
    this.tokens =
        SqlToken.split(text).stream().filter(token -> token.kind() != Kind.COMMENT).toList();
  }

  /** Reads any text. */
  public static Expression of(String text) {
    return new Expression(text);
  }

  /**
   * Whether two expressions differ only in spacing, the case of keywords and names, needless
   * backticks, outer brackets and how a string's value is spelled.
   */
  public static boolean same(String left, String right) {
    return left.equals(right) || of(left).normalized().equals(of(right).normalized());
  }

  private List<String> normalized() {
    int[] closers = closers();
    int from = 0;
    int to = tokens.size();
    while (from < to && closers[from] == to - 1 && tokens.get(from).is("(")) {
      from++;
      to--;
    }
    return tokens.subList(from, to).stream().map(Expression::normalized).toList();
  }

  private static String normalized(SqlToken token) {
    if (token.kind() == Kind.STRING) {
      boolean raw = Character.isLetter(token.text().charAt(0));
      return raw ? token.text() : "'" + SqlText.unquote(token.text());
    }
    String lower = Names.lower(token.text());
    boolean quotesMatter =
        token.kind() == Kind.QUOTED_NAME
            && !lower.matches("(?!(null|true|false)$)[\\p{L}_][\\p{L}\\p{N}_]*");
    return quotesMatter ? SqlText.identifier(lower) : lower;
  }

  /** For each opening bracket, where its partner is; -1 for other tokens, -2 for a lone bracket. */
  private int[] closers() {
    int[] closers = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < closers.length; i++) {
      SqlToken token = tokens.get(i);
      closers[i] = -1;
      if (token.is("(") || token.is("[")) {
        open.push(i);
        closers[i] = -2;
      } else if (token.is(")") || token.is("]")) {
        if (!open.isEmpty() && tokens.get(open.peek()).is(token.is(")") ? "(" : "[")) {
          closers[open.pop()] = i;
        } else {
          closers[i] = -2;
        }
      }
    }
    return closers;
  }

  /** Says why the text could break out of the statement around it, with the remedy. */
  public Optional<String> fault() {
    if (tokens.isEmpty()) {
      return Optional.of("is blank. Write an expression");
    }
    if (tokens.stream().anyMatch(token -> token.kind() == Kind.UNTERMINATED)) {
      return Optional.of("leaves a quote open. Close it");
    }
    if (SqlToken.split(text).size() != tokens.size()
        || tokens.stream().anyMatch(token -> token.is(";"))) {
      return Optional.of("holds a comment or a semicolon. Remove it");
    }
    if (text.contains("${")) {
      return Optional.of(
          "holds \"${\", which Spark would substitute. Inside a string, put a backslash before the brace");
    }
    int[] closers = closers();
    if (Arrays.stream(closers).anyMatch(closer -> closer == -2)) {
      return Optional.of("has a bracket without a partner. Balance the brackets");
    }
    for (int i = 0; i < closers.length; i = Math.max(i, closers[i]) + 1) {
      if (tokens.get(i).is(",")) {
        return Optional.of("is a list. Join its parts with AND or OR");
      }
    }
    return Optional.empty();
  }

  /** Returns every dotted name that could be a column or field. Keywords may be among them. */
  public List<ColumnPath> references() {
    List<ColumnPath> paths = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (startsReference(i)) {
        List<String> parts = new ArrayList<>(List.of(tokens.get(i).text()));
        for (int j = i + 2; at(j - 1, ".") && j < tokens.size() && tokens.get(j).isName(); j += 2) {
          parts.add(tokens.get(j).text());
        }
        paths.add(new ColumnPath(parts));
      }
    }
    return paths;
  }

  /** Whether changing the column or field at {@code path} could break this expression. */
  public boolean uses(ColumnPath path) {
    // Fields of array elements are reached without the "element" step, so stop at that step.
    int steps = 1;
    while (steps < path.parts().size()
        && !Set.of("element", "key", "value").contains(path.parts().get(steps))) {
      steps++;
    }
    ColumnPath prefix = new ColumnPath(path.parts().subList(0, steps));
    return references().stream()
        .anyMatch(used -> used.startsWith(prefix) || prefix.startsWith(used));
  }

  /** Returns the names that can only be columns, and are not. When in doubt, a name is left out. */
  public List<String> unknownNames(Predicate<String> isColumn) {
    Set<String> parameters = lambdaParameters();
    int[] closers = closers();
    List<String> unknown = new ArrayList<>();
    int i = 0;
    while (i < tokens.size()) {
      SqlToken token = tokens.get(i);
      if (token.is("as")) {
        // A type follows, up to the bracket that ends the cast.
        while (i < tokens.size() && !at(i, ")")) {
          i = Math.max(i, closers[i]) + 1;
        }
        continue;
      }
      String lower = Names.lower(token.text());
      boolean keyword = token.kind() == Kind.WORD && KEYWORDS.contains(lower);
      // A collation, a date part, a step of a JSON path or the type after "::".
      boolean syntax = at(i - 1, "collate") || at(i - 2, "extract") || at(i - 1, ":");
      if (startsReference(i)
          && !keyword
          && !syntax
          && !parameters.contains(lower)
          && !isColumn.test(token.text())) {
        unknown.add(token.text());
      }
      i++;
    }
    return unknown.stream().distinct().toList();
  }

  /** Whether it holds a lambda, such as {@code x -> x > 0}. */
  public boolean hasLambda() {
    return !lambdaParameters().isEmpty();
  }

  private Set<String> lambdaParameters() {
    Set<String> parameters = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (at(i, "-") && at(i + 1, ">")) {
        int j = i - 1;
        do {
          parameters.add(Names.lower(tokens.get(j--).text()));
        } while (at(i - 1, ")") && j >= 0 && !at(j, "("));
      }
    }
    return parameters;
  }

  private boolean startsReference(int i) {
    boolean typedLiteral = i + 1 < tokens.size() && tokens.get(i + 1).kind() == Kind.STRING;
    return tokens.get(i).isName() && !at(i - 1, ".") && !at(i + 1, "(") && !typedLiteral;
  }

  private boolean at(int index, String wordOrSymbol) {
    return index >= 0 && index < tokens.size() && tokens.get(index).is(wordOrSymbol);
  }
}
