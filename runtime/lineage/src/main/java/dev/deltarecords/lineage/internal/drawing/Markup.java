package dev.deltarecords.lineage.internal.drawing;

/** Makes any text safe inside XML, HTML and Graphviz's HTML labels, and fits it to a width. */
public final class Markup {
  private Markup() {}

  /** Escapes text for an element or a quoted attribute. What XML forbids becomes U+FFFD. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length() + 16);
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case '\'' -> escaped.append("&#39;");
                default -> escaped.appendCodePoint(isAllowed(c) ? c : 0xfffd);
              }
            });
    return escaped.toString();
  }

  /** Returns how many cells of a monospaced font the text may take. */
  public static int cells(String text) {
    return text.codePoints().map(Markup::cells).sum();
  }

  /** Returns the text on one line, cut with an ellipsis if it takes more than so many cells. */
  static String fit(String text, int cells) {
    String line = text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
    if (cells(line) <= cells) {
      return line;
    }
    int end = 0;
    for (int used = 1;
        used + cells(line.codePointAt(end)) <= cells;
        end = line.offsetByCodePoints(end, 1)) {
      used += cells(line.codePointAt(end));
    }
    return line.substring(0, end) + "…";
  }

  /** Monospaced fonts cover little beyond Cyrillic, and what a fallback font draws is wider. */
  private static int cells(int codePoint) {
    return codePoint < 0x530 || codePoint == '…' ? 1 : 2;
  }

  private static boolean isAllowed(int c) {
    return c == '\n'
        || c == '\t'
        || (c >= 0x20 && c < 0xd800)
        || (c >= 0xe000 && c < 0xfffe)
        || c > 0xffff;
  }
}
