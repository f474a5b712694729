package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.util.Locale;

/**
 * {@code upper} and {@code lower}. Spark maps case with ICU, which knows a newer Unicode than the
 * JDK does, so the characters on which they could differ are unsupported.
 */
final class LetterCase {
  /** Old letters that got a capital in Unicode 16 or 17. */
  private static final String NEWLY_PAIRED = "\u019b\u0264\ua7d3\ua7d5";

  private static final char SIGMA = 'Σ';

  private LetterCase() {}

  static String upper(String text) {
    check(text);
    return text.toUpperCase(Locale.ROOT);
  }

  static String lower(String text) {
    check(text);
    if (text.indexOf(SIGMA) < 0) {
      return Names.lower(text);
    }
    // A sigma that ends a word has a form of its own, and the JDK finds words differently.
    char[] letters = text.toCharArray();
    for (int at = text.indexOf(SIGMA); at >= 0; at = text.indexOf(SIGMA, at + 1)) {
      letters[at] = isCased(text, at - 1) && !isCased(text, at + 1) ? 'ς' : 'σ';
    }
    return Names.lower(new String(letters));
  }

  private static boolean isCased(String text, int index) {
    char c = index < 0 || index == text.length() ? ' ' : text.charAt(index);
    int type = Character.getType(c);
    if (type == Character.UPPERCASE_LETTER || type == Character.LOWERCASE_LETTER) {
      return true;
    }
    if (" ,-_%0123456789".indexOf(c) < 0) {
      throw new Unsupported("lower on a sigma beside a mark or a symbol");
    }
    return false;
  }

  private static void check(String text) {
    if (!Text.isAscii(text)
        && text.codePoints()
            .anyMatch(c -> !Character.isDefined(c) || NEWLY_PAIRED.indexOf(c) >= 0)) {
      throw new Unsupported("the case of a letter that is newer than this Java's Unicode");
    }
  }
}
