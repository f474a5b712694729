package dev.deltarecords.cli.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Colours a text report for a terminal. The words say everything without it. */
public final class Colours {
  private static final Pattern RISK =
      Pattern.compile("^ .*\\b(LOSES DATA|IRREVERSIBLE|BREAKS READERS)\\b");
  private static final Pattern CHANGE = Pattern.compile("(  [a-z ]*?)(([+~-]) .*)");
  private static final Set<String> ALARMS = Set.of("Risky changes", "Failures");
  private static final Map<String, String> BY_SYMBOL = Map.of("+", "32", "~", "33", "-", "31");

  private Colours() {}

  /** Returns the text with headings bold, changes coloured by kind, and risks in bold red. */
  public static String paint(String report) {
    return Stream.of(report.split("\n", -1)).map(Colours::line).collect(joining("\n"));
  }

  /** Returns the text in bold red. */
  public static String alarm(String text) {
    return styled("1;31", text);
  }

  private static String line(String line) {
    if (ALARMS.contains(line) || RISK.matcher(line).find()) {
      return alarm(line);
    }
    Matcher change = CHANGE.matcher(line);
    if (change.matches()) {
      return change.group(1)
          + styled(requireNonNull(BY_SYMBOL.get(change.group(3))), change.group(2));
    }
    return line.isEmpty() || line.startsWith(" ") ? line : styled("1", line);
  }

  private static String styled(String style, String text) {
    return "\033[" + style + "m" + text + "\033[0m";
  }
}
