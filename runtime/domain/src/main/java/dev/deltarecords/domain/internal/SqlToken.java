package dev.deltarecords.domain.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * One token of Spark SQL. Operators are split into single characters, so that spacing never counts.
 *
 * @param text a name without its backticks, a string with its quotes, anything else as written
 * @param offset where the token starts
 */
public record SqlToken(Kind kind, String text, int offset) {
  /** What a token is. */
  public enum Kind {
    /** A keyword, an unquoted name or a number. */
    WORD,
    QUOTED_NAME,
    STRING,
    SYMBOL,
    COMMENT,
    /** A string, name or comment that runs to the end of the text. */
    UNTERMINATED
  }

  /** Whether this is the given symbol, or the given word in any case. */
  public boolean is(String wordOrSymbol) {
    return (kind == Kind.WORD || kind == Kind.SYMBOL) && Names.same(text, wordOrSymbol);
  }

  /** Whether this could name something. */
  public boolean isName() {
    return kind == Kind.QUOTED_NAME || (kind == Kind.WORD && !Character.isDigit(text.charAt(0)));
  }

  /** Splits any text into tokens. Never fails: callers decide what malformed text means. */
  public static List<SqlToken> split(String sql) {
    List<SqlToken> tokens = new ArrayList<>();
    int at = 0;
    while (at < sql.length()) {
      at = Character.isWhitespace(sql.charAt(at)) ? at + 1 : read(sql, at, tokens);
    }
    return tokens;
  }

  /** Splits any text into tokens, and leaves out the comments. */
  public static List<SqlToken> withoutComments(String sql) {
    return split(sql).stream().filter(token -> token.kind() != Kind.COMMENT).toList();
  }

  private static int read(String sql, int start, List<SqlToken> tokens) {
    char c = sql.charAt(start);
    Kind kind;
    int end;
    if (isQuote(c)) {
      kind = Kind.STRING;
      end = endOfString(sql, start);
    } else if ((c == 'r' || c == 'R')
        && start + 1 < sql.length()
        && isQuote(sql.charAt(start + 1))) {
      kind = Kind.STRING;
      end = after(sql, sql.substring(start + 1, start + 2), start + 2);
    } else if (c == '`') {
      kind = Kind.QUOTED_NAME;
      end = after(sql, "`", start + 1);
      while (end > 0 && sql.startsWith("`", end)) {
        end = after(sql, "`", end + 1);
      }
    } else if (sql.startsWith("--", start)) {
      kind = Kind.COMMENT;
      end = endOfLine(sql, start);
    } else if (sql.startsWith("/*", start)) {
      kind = Kind.COMMENT;
      end = endOfComment(sql, start);
    } else if (isWordPart(c)) {
      kind = Kind.WORD;
      end = start;
      while (end < sql.length() && isWordPart(sql.charAt(end))) {
        end++;
      }
    } else {
      kind = Kind.SYMBOL;
      end = start + 1;
    }
    if (end < 0) {
      tokens.add(new SqlToken(Kind.UNTERMINATED, sql.substring(start), start));
      return sql.length();
    }
    String text =
        kind == Kind.QUOTED_NAME
            ? sql.substring(start + 1, end - 1).replace("``", "`")
            : sql.substring(start, end);
    tokens.add(new SqlToken(kind, text, start));
    return end;
  }

  private static int endOfString(String sql, int start) {
    int at = start + 1;
    while (at < sql.length() && sql.charAt(at) != sql.charAt(start)) {
      at += sql.charAt(at) == '\\' ? 2 : 1;
    }
    return at < sql.length() ? at + 1 : -1;
  }

  /** Spark ends a line comment at either line end, unless a backslash continues it. */
  private static int endOfLine(String sql, int start) {
    int at = start;
    while (at < sql.length() && sql.charAt(at) != '\n' && sql.charAt(at) != '\r') {
      at += sql.startsWith("\\\n", at) ? 2 : 1;
    }
    return at;
  }

  /** Spark nests comments. A hint inside one opens nothing. */
  private static int endOfComment(String sql, int start) {
    int depth = 1;
    int at = start + 2;
    while (depth > 0 && at < sql.length()) {
      boolean opens = sql.startsWith("/*", at) && !sql.startsWith("/*+", at);
      boolean closes = sql.startsWith("*/", at);
      depth += opens ? 1 : closes ? -1 : 0;
      at += opens || closes ? 2 : 1;
    }
    return depth == 0 ? at : -1;
  }

  private static int after(String sql, String closer, int from) {
    int found = sql.indexOf(closer, from);
    return found < 0 ? -1 : found + closer.length();
  }

  private static boolean isQuote(char c) {
    return c == '\'' || c == '"';
  }

  private static boolean isWordPart(char c) {
    return c == '_' || Character.isLetterOrDigit(c);
  }
}
