package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.SqlToken;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the spellings that Spark tells apart and our parser does not, since they leave no trace in
 * the tree.
 */
final class Spelling {
  private static final Pattern SPLIT_OPERATOR = Pattern.compile("[<>=!] [<>=]|\\| \\||: :");
  private static final String NUMBER = "[0-9.][\\w.]*(?:[+-]\\w+)?";
  private static final Pattern CAST_OF_NEGATIVE = Pattern.compile("- ?" + NUMBER + " ?::");
  private static final Pattern BRACKETED_NUMBER = Pattern.compile("-[ (]*\\( ?" + NUMBER + " ?\\)");

  private static final Pattern FLOAT_IN_PIECES =
      Pattern.compile(
          "(?i)(?<![\\w.])(?:[0-9]*\\.[0-9]+(?:e[+-]?[0-9]+)?|[0-9]+\\.|[0-9]+e[+-][0-9]+)f\\b");

  private final List<SqlToken> tokens;

  /** The text with single spaces, and with a quote for each string and quoted name. */
  private final String outline;

  Spelling(String sql) {
    this.tokens = SqlToken.split(sql);
    StringBuilder text = new StringBuilder();
    for (SqlToken token : tokens) {
      if (token.offset() > 0 && Character.isWhitespace(sql.charAt(token.offset() - 1))) {
        text.append(' ');
      }
      boolean plain = token.kind() == SqlToken.Kind.WORD || token.kind() == SqlToken.Kind.SYMBOL;
      text.append(plain ? token.text() : "'");
    }
    this.outline = text.toString();
  }

  void check() {
    refuse(SPLIT_OPERATOR, "an operator with a space in it");
    // Spark casts the negative number, where the tree negates the cast.
    refuse(CAST_OF_NEGATIVE, ":: after a minus and a number");
    for (SqlToken token : tokens) {
      if (token.kind() == SqlToken.Kind.WORD && !Text.isAscii(token.text())) {
        throw new Invalid("The name " + token.text() + " needs backticks, since it is not ASCII");
      }
    }
    if (has("for") && !has("from") && (has("substring") || has("substr"))) {
      throw new Unsupported("substring with FOR and no FROM");
    }
  }

  /** To Spark, {@code -1} is one literal and {@code -(1)} is not, which can change a type. */
  void checkNegativeNumber() {
    refuse(BRACKETED_NUMBER, "a minus before a number in brackets");
  }

  /**
   * Names what {@code ADD CONSTRAINT} breaks: Delta splits a CHECK into tokens by rules of its own,
   * and joins them with spaces.
   */
  Optional<String> brokenByDelta() {
    if (outline.contains("::")) {
      return Optional.of("a cast with ::");
    }
    if (FLOAT_IN_PIECES.matcher(outline).find()) {
      return Optional.of("a FLOAT literal with a fraction");
    }
    return tokens.stream()
        .filter(
            token ->
                token.kind() == SqlToken.Kind.STRING && Character.isLetter(token.text().charAt(0)))
        .map(token -> "a raw string")
        .findFirst();
  }

  private boolean has(String word) {
    return tokens.stream().anyMatch(token -> token.is(word));
  }

  private void refuse(Pattern pattern, String what) {
    if (pattern.matcher(outline).find()) {
      throw new Unsupported(what);
    }
  }
}
