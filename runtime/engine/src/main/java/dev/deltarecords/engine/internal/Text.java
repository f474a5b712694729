package dev.deltarecords.engine.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out plain text for a terminal. */
public final class Text {
  /** A longer cell sticks out, so that one long comment does not push every row aside. */
  private static final int MAX_CELL_WIDTH = 60;

  private static final int LINE_WIDTH = 100;
  private static final int EXCERPT_LINES = 5;

  private Text() {}

  /**
   * Spells out control characters, so that users' text stays on its line and steers no terminal.
   */
  public static String visible(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        case '\t' -> out.append("\\t");
        default ->
            out.append(
                Character.isISOControl(c)
                    ? "\\u" + HexFormat.of().toHexDigits(c)
                    : String.valueOf(c));
      }
    }
    return out.toString();
  }

  /** Returns a line per row, with the cells aligned in columns. */
  public static List<String> columns(String indent, List<List<String>> rows) {
    return align(rows).stream()
        .map(row -> (indent + String.join("", row)).stripTrailing())
        .toList();
  }

  /** Pads each cell to the width of its column, plus a gap. Empty columns take no room. */
  public static List<List<String>> align(List<List<String>> rows) {
    List<List<String>> shown =
        rows.stream().map(row -> row.stream().map(Text::visible).toList()).toList();
    int[] widths = new int[shown.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : shown) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], Math.min(width(row.get(i)), MAX_CELL_WIDTH));
      }
    }
    return shown.stream()
        .map(
            row ->
                IntStream.range(0, row.size()).mapToObj(i -> pad(row.get(i), widths[i])).toList())
        .toList();
  }

  private static String pad(String cell, int width) {
    return width == 0 ? "" : cell + " ".repeat(Math.max(0, width - width(cell)) + 2);
  }

  /** Returns the first few lines of a long text, such as a statement or a driver's message. */
  public static String excerpt(String text) {
    List<String> lines = text.strip().lines().toList();
    return lines.stream().limit(EXCERPT_LINES).collect(joining("\n"))
        + (lines.size() > EXCERPT_LINES ? " …" : "");
  }

  /** Breaks prose at spaces. Lines after the first are indented a little further. */
  public static List<String> wrap(String indent, String prose) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : prose.split("\r?\n", -1)) {
      String line = "";
      for (String word : visible(paragraph).split(" ", -1)) {
        if (!line.isEmpty() && indent.length() + width(line) + width(word) + 3 > LINE_WIDTH) {
          lines.add(line);
          line = "";
        }
        line = line.isEmpty() ? word : line + " " + word;
      }
      lines.add(line);
    }
    return IntStream.range(0, lines.size())
        .mapToObj(i -> indent + (i == 0 ? "" : "  ") + lines.get(i))
        .toList();
  }

  /** Returns a number with its noun, such as "1 table" or "2 tables". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** East Asian scripts and emoji take two cells of a terminal. */
  private static int width(String text) {
    return text.codePoints()
        .map(c -> (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0x1F300 && c <= 0x3FFFD) ? 2 : 1)
        .sum();
  }
}
