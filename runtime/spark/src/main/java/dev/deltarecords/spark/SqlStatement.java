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
 * @param text the statement after as many empty lines as precede it, so that Spark counts the
 *     file's lines
 */
record SqlStatement(int line, String text) {
  /** Splits at semicolons. Spark's own lexer knows which of them are in quotes and comments. */
  static List<SqlStatement> split(String sql) {
    int[] codePoints = sql.codePoints().toArray();
    SqlBaseLexer lexer = new SqlBaseLexer(new UpperCaseCharStream(CharStreams.fromString(sql)));
    lexer.removeErrorListeners();
    List<SqlStatement> statements = new ArrayList<>();
    Token first = null;
    Token last = null;
    for (Token token = lexer.nextToken(); ; token = lexer.nextToken()) {
      boolean ends = token.getType() == Token.EOF || token.getType() == SqlBaseLexer.SEMICOLON;
      if (ends && first != null && last != null) {
        int length = last.getStopIndex() + 1 - first.getStartIndex();
        String text = new String(codePoints, first.getStartIndex(), length);
        statements.add(new SqlStatement(first.getLine(), "\n".repeat(first.getLine() - 1) + text));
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
