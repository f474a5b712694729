package dev.deltarecords.commands.internal.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.internal.render.Line;
import java.util.List;

/** Colours text for a terminal. Colour only repeats what the words say. */
public final class Colours {
  private static final String BOLD_RED = "1;31";

  private Colours() {}

  /** Returns the text in bold red. */
  public static String alarm(String text) {
    return styled(BOLD_RED, text);
  }

  /** Returns the lines with headings bold, changes coloured by kind, and risks in bold red. */
  static String paint(List<Line> lines) {
    return lines.stream().map(line -> line.margin() + paint(line)).collect(joining("\n"));
  }

  private static String paint(Line line) {
    return switch (line.style()) {
      case PLAIN -> line.text();
      case HEADING -> styled("1", line.text());
      case ALARM -> alarm(line.text());
      case ADDED -> styled("32", line.text());
      case CHANGED -> styled("33", line.text());
      case REMOVED -> styled("31", line.text());
    };
  }

  private static String styled(String code, String text) {
    return "\033[" + code + "m" + text + "\033[0m";
  }
}
