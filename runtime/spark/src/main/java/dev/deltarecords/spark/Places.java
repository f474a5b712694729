package dev.deltarecords.spark;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.trees.Origin;

/** Says where in SQL or in code a job needs a column. */
final class Places {
  private static final int MOST_CHARACTERS = 80;
  private static final String HIDDEN = "…";

  private final String file;
  private final Map<String, String> texts = new HashMap<>();

  /** Takes the file that holds the job's SQL; empty if it ran in an application. */
  Places(String file) {
    this.file = file;
  }

  /** Places end up in CI logs, so the strings in an application's SQL are blanked. */
  String shown(String sql) {
    return file.isEmpty()
        ? texts.computeIfAbsent(sql, text -> SqlStatement.blankStrings(text, HIDDEN))
        : sql;
  }

  static String shortened(String shown) {
    return shown.replaceAll(HIDDEN + "+", HIDDEN);
  }

  /** Returns as much of a range as the text has, and splits no surrogate pair. */
  static String cut(String text, int from, int to) {
    return text.substring(startOfCodePoint(text, from), startOfCodePoint(text, to));
  }

  private static int startOfCodePoint(String text, int at) {
    return at >= text.length() ? text.length() : text.offsetByCodePoints(at + 1, -1);
  }

  /** Returns a place such as {@code Load.java:41}; empty if the origin has none. */
  String of(Origin origin, String name) {
    if (origin.sqlText().isEmpty() || origin.startIndex().isEmpty()) {
      return Scala.optional(origin.stackTrace())
          .map(stack -> CallSite.of(stack).place())
          .orElse("");
    }
    String text = shown(origin.sqlText().get());
    // Spark's lexer counts code points.
    int start =
        text.offsetByCodePoints(
            0,
            Math.min(text.codePointCount(0, text.length()), (Integer) origin.startIndex().get()));
    // Spark gives all the names of a clause the origin of the first.
    Matcher word = Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(text);
    int at = !name.isEmpty() && word.find(start) ? word.start() : start;
    long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    String where =
        origin.objectName().isDefined()
            ? Scala.optional(origin.objectType()).orElse("").toLowerCase(Locale.ROOT)
                + " "
                + origin.objectName().get()
                + ", line "
            : file.isEmpty() ? "SQL line " : file + ":";
    return (where + line + ": " + shortened(excerpt(text, at))).strip();
  }

  /** Returns the line around a position, or the part of a long one. */
  private static String excerpt(String text, int at) {
    int lineStart = text.lastIndexOf('\n', at - 1) + 1;
    int lineEnd = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
    int from = Math.max(lineStart, Math.min(at - MOST_CHARACTERS / 2, lineEnd - MOST_CHARACTERS));
    int to = Math.min(lineEnd, from + MOST_CHARACTERS);
    return (from > lineStart ? "…" : "") + cut(text, from, to).strip() + (to < lineEnd ? "…" : "");
  }
}
