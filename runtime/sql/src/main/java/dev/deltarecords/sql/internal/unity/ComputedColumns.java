package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds generated and identity columns in the answer to {@code SHOW CREATE TABLE}. */
final class ComputedColumns {
  private static final Pattern IDENTITY =
      Pattern.compile(
          "(?i)(?:START WITH (?:\\+ )?((?:- )?\\d+)L? ?)?(?:INCREMENT BY (?:\\+ )?((?:- )?\\d+)L?)?");

  private final String sql;
  private final List<SqlToken> tokens;

  private ComputedColumns(String sql) {
    this.sql = sql;
    this.tokens = SqlToken.split(sql);
  }

  /** Returns the columns, with what the statement says computes them. */
  static List<Column> mark(List<Column> columns, String createStatement) {
    ComputedColumns statement = new ComputedColumns(withoutComments(createStatement, columns));
    List<List<Integer>> definitions = statement.definitions();
    List<Column> marked = new ArrayList<>();
    for (Column column : columns) {
      List<Integer> definition =
          marked.size() < definitions.size() ? definitions.get(marked.size()) : List.of();
      if (definition.isEmpty()
          || !statement.tokens.get(definition.get(0)).text().equalsIgnoreCase(column.name())) {
        throw new Disagreement(
            "SHOW CREATE TABLE does not have the column \""
                + column.name()
                + "\" where DESCRIBE has it.");
      }
      marked.add(statement.mark(column, definition));
    }
    return marked;
  }

  /**
   * Spark escapes a comment's quotes but not its backslashes, so such a comment cannot be lexed.
   */
  private static String withoutComments(String sql, List<Column> columns) {
    String rest = sql;
    for (Column column : columns) {
      if (column.comment().contains("\\")) {
        for (String quote : List.of("\\'", "''")) {
          rest =
              rest.replaceAll(
                  Pattern.quote(" COMMENT '" + column.comment().replace("'", quote) + "'")
                      + "(?=[,>)\\s])",
                  "");
        }
      }
      if (column.type().isNested()) {
        rest = withoutComments(rest, column.inside());
      }
    }
    return rest;
  }

  /**
   * Returns, for each entry of the column list, its tokens that stand inside no further bracket.
   */
  private List<List<Integer>> definitions() {
    List<List<Integer>> definitions = new ArrayList<>();
    List<Integer> current = new ArrayList<>();
    int open =
        IntStream.range(0, tokens.size()).filter(i -> is(i, "(")).findFirst().orElse(tokens.size());
    int end = closer(open);
    int angles = 0;
    for (int i = open + 1; i < end; i = is(i, "(") ? closer(i) + 1 : i + 1) {
      if (is(i, "<") && (is(i - 1, "struct") || is(i - 1, "array") || is(i - 1, "map"))) {
        angles++;
      } else if (angles > 0) {
        angles -= is(i, ">") ? 1 : 0;
      } else if (is(i, ",")) {
        definitions.add(current);
        current = new ArrayList<>();
      } else {
        current.add(i);
      }
    }
    definitions.add(current);
    return definitions;
  }

  private Column mark(Column column, List<Integer> definition) {
    for (int i : definition.subList(1, definition.size())) {
      if (!is(i, "generated")) {
        continue;
      }
      boolean always = is(i + 1, "always");
      int how = i + (always ? 3 : 4);
      boolean byDefault = is(i + 1, "by") && is(i + 2, "default");
      if ((always || byDefault) && is(how - 1, "as") && is(how, "identity")) {
        return column.withIdentity(identity(always, how + 1));
      }
      if (always && is(how - 1, "as") && is(how, "(")) {
        return column.withGeneratedAs(
            sql.substring(tokens.get(how).offset() + 1, tokens.get(closer(how)).offset()).strip());
      }
      throw unreadable();
    }
    return column;
  }

  private Identity identity(boolean always, int open) {
    Matcher options =
        IDENTITY.matcher(
            is(open, "(")
                ? tokens.subList(open + 1, closer(open)).stream()
                    .map(SqlToken::text)
                    .collect(joining(" "))
                : "");
    if (!options.matches()) {
      throw unreadable();
    }
    return new Identity(always, numberOrOne(options.group(1)), numberOrOne(options.group(2)));
  }

  private static long numberOrOne(@Nullable String digits) {
    try {
      return digits == null ? 1 : Long.parseLong(digits.replace(" ", ""));
    } catch (NumberFormatException tooLarge) {
      throw unreadable();
    }
  }

  private int closer(int open) {
    int depth = 0;
    for (int i = open; i < tokens.size(); i++) {
      depth += is(i, "(") ? 1 : is(i, ")") ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    throw unreadable();
  }

  private boolean is(int index, String wordOrSymbol) {
    return index < tokens.size() && tokens.get(index).is(wordOrSymbol);
  }

  private static IllegalArgumentException unreadable() {
    return new IllegalArgumentException(
        "The answer to SHOW CREATE TABLE is cut short, or in a form that is not known.");
  }
}
