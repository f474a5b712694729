package dev.deltarecords.cli.internal.console;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The passwords and tokens that a run was given, to be kept out of whatever it writes. */
public final class Secrets {
  private static final String HIDDEN = "***";
  private static final Pattern SETTING =
      Pattern.compile("(?i)(?:pwd|pass|secret|token)[\\w.]*\\s*=\\s*([^;]+)");
  private static final Pattern CONNECTION =
      Pattern.compile("(?is)jdbc:.*|[\\w:]*://.*[;@].*|databricks:.*[;=].*|\\bdapi[0-9a-f]{16}.*");

  /** A shorter value could be an ordinary word, and hiding it would garble a result. */
  private static final int SHORTEST_IN_RESULTS = 12;

  private final List<String> values;

  private Secrets(Set<String> values) {
    this.values =
        values.stream()
            .filter(value -> !value.isBlank())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  /**
   * Finds the secrets in arguments and environment variables. Whatever resembles a connection URL
   * is one as a whole, since the name of its password may be mistyped.
   */
  public static Secrets in(List<String> arguments, Map<String, String> environment) {
    Set<String> values = new HashSet<>();
    for (String argument : arguments) {
      CONNECTION.matcher(argument).results().forEach(url -> values.add(url.group()));
      SETTING.matcher(argument).results().forEach(setting -> values.add(setting.group(1).strip()));
    }
    for (String name :
        List.of("DATABRICKS_TOKEN", "DATABRICKS_CLIENT_SECRET", "ARM_CLIENT_SECRET")) {
      values.add(environment.getOrDefault(name, ""));
    }
    return new Secrets(values);
  }

  /** Whether there are none. */
  public boolean isEmpty() {
    return values.isEmpty();
  }

  /** Returns a report or a file's content without the secrets. */
  public String hideInResult(String text) {
    String hidden = text;
    for (String value : values) {
      if (value.length() >= SHORTEST_IN_RESULTS) {
        hidden = hidden.replace(value, HIDDEN);
      }
    }
    return hidden;
  }

  /** Returns a message without the secrets. A short one is hidden where it is a whole word. */
  public String hideInMessage(String message) {
    String hidden = hideInResult(message);
    for (String value : values) {
      hidden = hideWord(hidden, value);
      // A URL that was taken for a path or a name comes back split, tidied or in lowercase.
      for (String setting : value.split(";", -1)) {
        if (setting.matches(".*[=@].{4,}")) {
          hidden = hideWord(hidden, setting.substring(setting.lastIndexOf('/') + 1));
        }
      }
    }
    return hidden;
  }

  private static String hideWord(String text, String word) {
    return word.isBlank()
        ? text
        : text.replaceAll("(?i)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)", HIDDEN);
  }

  /** Returns a view of a console that prints none of the secrets. */
  public Console guard(Console console) {
    return new Console() {
      @Override
      public void result(String text) {
        console.result(hideInResult(text));
      }

      @Override
      public void note(String message) {
        console.note(hideInMessage(message));
      }

      @Override
      public void error(String message) {
        console.error(hideInMessage(message));
      }

      @Override
      public boolean hasColour() {
        return console.hasColour();
      }

      @Override
      public boolean canAsk() {
        return console.canAsk();
      }

      @Override
      public boolean confirm(String plan, String question) {
        return console.confirm(hideInResult(plan), hideInMessage(question));
      }
    };
  }
}
