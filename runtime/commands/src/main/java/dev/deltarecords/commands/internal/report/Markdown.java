package dev.deltarecords.commands.internal.report;

import dev.deltarecords.commands.internal.console.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Puts users' text where Markdown takes it literally, so that it neither links nor mentions. */
final class Markdown {
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final int LONGEST_LINE = 300;

  private Markdown() {}

  static String code(String text) {
    String line = line(text);
    String ticks = "`".repeat(longestRun(line) + 1);
    String pad = ticks.length() > 1 ? " " : "";
    return ticks + pad + line + pad + ticks;
  }

  /** Returns a fenced block of the first lines that fit in about {@code room} characters. */
  static String block(String language, List<String> lines, int room) {
    String body = first(lines.stream().map(line -> line(line) + "\n").toList(), room, "line");
    String fence = "`".repeat(Math.max(3, longestRun(body) + 1));
    return fence + language + "\n" + body + fence + "\n";
  }

  static String folded(String summaryHtml, String body) {
    return "<details><summary>" + summaryHtml + "</summary>\n\n" + body + "\n</details>\n";
  }

  static String html(String text) {
    return Words.inMarkup(line(text));
  }

  /** Joins the first parts that fit, and says how many do not. */
  static String first(List<String> parts, int room, String noun) {
    StringBuilder text = new StringBuilder();
    int shown = 0;
    while (shown < parts.size() && text.length() + parts.get(shown).length() <= room) {
      text.append(parts.get(shown++));
    }
    if (shown < parts.size()) {
      text.append("\n… and ")
          .append(Words.count(parts.size() - shown, "more " + noun))
          .append(", which the text report has.\n");
    }
    return text.toString();
  }

  private static String line(String text) {
    String line = Words.visible(text);
    return line.codePointCount(0, line.length()) <= LONGEST_LINE
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "…";
  }

  private static int longestRun(String text) {
    return BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
  }
}
