package dev.deltarecords.spark;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.UpperCaseCharStream;

/**
 * One statement of a file of SQL.
 *
 * @param line the line of its first word, from 1
 */
record SqlStatement(int line, String words) {
  /** What a Databricks notebook has between its cells when it is saved as source. */
  private static final String NEXT_CELL = "-- COMMAND ----------";

  /** Returns it after as many empty lines as precede it, so that Spark counts the file's lines. */
  String text() {
    return "\n".repeat(line - 1) + words;
  }

  /** Replaces each character inside a string by a mark, so that lines and positions stay. */
  static String blankStrings(String sql, String mark) {
    int[] codePoints = sql.codePoints().toArray();
    for (Token token : lexer(sql).getAllTokens()) {
      if (token.getType() == SqlBaseLexer.STRING_LITERAL
          || token.getType() == SqlBaseLexer.DOUBLEQUOTED_STRING) {
        for (int i = token.getStartIndex() + 1; i < token.getStopIndex(); i++) {
          codePoints[i] = codePoints[i] == '\n' ? '\n' : mark.codePointAt(0);
        }
      }
    }
    return new String(codePoints, 0, codePoints.length);
  }

  private static SqlBaseLexer lexer(String sql) {
    SqlBaseLexer lexer = new SqlBaseLexer(new UpperCaseCharStream(CharStreams.fromString(sql)));
    lexer.removeErrorListeners();
    return lexer;
  }

  /** Splits at semicolons. Spark's own lexer knows which of them are in quotes and comments. */
  static List<SqlStatement> split(String sql) {
    int[] codePoints = sql.codePoints().toArray();
    SqlBaseLexer lexer = lexer(sql);
    List<SqlStatement> statements = new ArrayList<>();
    Token first = null;
    Token last = null;
    for (Token token = lexer.nextToken(); ; token = lexer.nextToken()) {
      boolean ends =
          token.getType() == Token.EOF
              || token.getType() == SqlBaseLexer.SEMICOLON
              || token.getText().startsWith(NEXT_CELL);
      if (ends && first != null && last != null) {
        int length = last.getStopIndex() + 1 - first.getStartIndex();
        String text = new String(codePoints, first.getStartIndex(), length);
        statements.add(new SqlStatement(first.getLine(), text));
        first = null;
      } else if (!ends
          && (token.getChannel() == Token.DEFAULT_CHANNEL
              || lexer.has_unclosed_bracketed_comment)) {
        first = first == null ? token : first;
        last = token;
      }
      if (token.getType() == Token.EOF) {
        return statements;
      }
    }
  }
}
