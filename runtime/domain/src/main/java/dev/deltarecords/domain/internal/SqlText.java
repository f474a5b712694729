package dev.deltarecords.domain.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one place where users' text becomes a SQL literal or identifier. */
public final class SqlText {
  /** What follows a backslash to give a character by its number, in hexadecimal or in octal. */
  private static final Pattern CHARACTER_CODE =
      Pattern.compile("u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}|[01][0-7]{2}");

  private SqlText() {}

  /** Quotes an identifier. */
  public static String identifier(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /** Quotes each part of a path. */
  public static String path(ColumnPath path) {
    return path.parts().stream().map(SqlText::identifier).collect(joining("."));
  }

  /**
   * Quotes a string literal.
   *
   * <p>Quotes are escaped with a backslash, because some engines drop a doubled quote and the
   * Databricks driver deletes {@code escape ""} wherever it stands. A brace after a dollar sign is
   * escaped because Spark substitutes variables inside literals.
   */
  public static String literal(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2).append('\'');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\\', '\'', '"' -> out.append('\\').append(c);
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        case '\t' -> out.append("\\t");
        case '{' -> out.append(i > 0 && text.charAt(i - 1) == '$' ? "\\{" : "{");
        default -> {
          if (Character.isISOControl(c)) {
            out.append("\\u").append(HexFormat.of().toHexDigits(c));
          } else {
            out.append(c);
          }
        }
      }
    }
    return out.append('\'').toString();
  }

  /** Returns the value of a quoted literal. */
  public static String unquote(String literal) {
    StringBuilder out = new StringBuilder();
    int end = literal.length() - 1;
    int i = 1;
    while (i < end) {
      char c = literal.charAt(i++);
      if (c != '\\') {
        out.append(c);
        continue;
      }
      char escaped = literal.charAt(i++);
      Matcher code = CHARACTER_CODE.matcher(literal).region(i - 1, end);
      if (code.lookingAt()) {
        out.appendCodePoint(
            Character.isDigit(escaped)
                ? Integer.parseInt(code.group(), 8)
                : Integer.parseInt(code.group().substring(1), 16));
        i = code.end();
        continue;
      }
      switch (escaped) {
        case 'n' -> out.append('\n');
        case 'r' -> out.append('\r');
        case 't' -> out.append('\t');
        case 'b' -> out.append('\b');
        case '0' -> out.append('\0');
        case 'Z' -> out.append((char) 0x1a);
        case '%', '_' -> out.append('\\').append(escaped);
        default -> out.append(escaped);
      }
    }
    return out.toString();
  }
}
