package dev.deltarecords.domain.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.HexFormat;

/** The one place where users' text becomes a SQL literal or identifier. */
public final class SqlText {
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
      if (escaped == 'u'
          && i + 4 <= end
          && literal.substring(i, i + 4).chars().allMatch(HexFormat::isHexDigit)) {
        out.append((char) HexFormat.fromHexDigits(literal, i, i + 4));
        i += 4;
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
