package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.SqlText;
import java.util.function.IntPredicate;

/** Operations on strings. Like Spark, they count code points, from 1. */
final class Text {
  enum Side {
    START,
    END,
    BOTH
  }

  private static final int MAX_SHOWN = 60;

  private Text() {}

  static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7f) {
        return false;
      }
    }
    return true;
  }

  /** Quotes a value for a message. */
  static String shown(String text) {
    return SqlText.literal(length(text) > MAX_SHOWN ? substring(text, 1, MAX_SHOWN) + "…" : text);
  }

  /** A negative position counts from the end, and 0 is the same as 1. */
  static String substring(String text, int position, int count) {
    int length = length(text);
    long start = position < 0 ? (long) length + position : Math.max(position - 1, 0);
    long from = Math.max(start, 0);
    long to = Math.min(start + count, length);
    if (from >= to) {
      return "";
    }
    int offset = text.offsetByCodePoints(0, (int) from);
    return text.substring(offset, text.offsetByCodePoints(offset, (int) (to - from)));
  }

  /** Returns where a part first starts, or 0. */
  static int position(String text, String part) {
    int at = text.indexOf(part);
    return at < 0 ? 0 : text.codePointCount(0, at) + 1;
  }

  static String trim(String text, IntPredicate unwanted, Side side) {
    int from = 0;
    int to = text.length();
    while (side != Side.END && from < to && unwanted.test(text.codePointAt(from))) {
      from = text.offsetByCodePoints(from, 1);
    }
    while (side != Side.START && from < to && unwanted.test(text.codePointBefore(to))) {
      to = text.offsetByCodePoints(to, -1);
    }
    return text.substring(from, to);
  }

  /** Adds spaces to text that is shorter than a {@code CHAR}. */
  static String padTo(String text, int length) {
    return text + " ".repeat(Math.max(0, length - length(text)));
  }
}
