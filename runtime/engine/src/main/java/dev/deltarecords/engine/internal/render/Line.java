package dev.deltarecords.engine.internal.render;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.internal.Text;
import java.util.List;

/**
 * One line of a text report, and what it means, so that a terminal can colour it without reading
 * it.
 *
 * @param margin the start of the line, which takes no style
 * @param text the rest, which has the style
 */
public record Line(String margin, String text, Style style) {
  /** An empty line. */
  public static final Line BLANK = of(Style.PLAIN, "");

  /** What a line means. */
  public enum Style {
    PLAIN,
    HEADING,
    /** A risky change, or the heading of risks or failures. */
    ALARM,
    ADDED,
    CHANGED,
    REMOVED
  }

  static Line of(Style style, String text) {
    return new Line("", text, style);
  }

  static List<Line> wrap(String indent, List<String> paragraphs) {
    return all(
        Style.PLAIN,
        paragraphs.stream().flatMap(text -> Text.wrap(indent, text).stream()).toList());
  }

  static List<Line> all(Style style, List<String> texts) {
    return texts.stream().map(text -> of(style, text)).toList();
  }

  /** Returns the lines as plain text, with no line feed after the last. */
  public static String join(List<Line> lines) {
    return lines.stream().map(line -> line.margin + line.text).collect(joining("\n"));
  }
}
