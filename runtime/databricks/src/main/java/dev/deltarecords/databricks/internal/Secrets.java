package dev.deltarecords.databricks.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;

/**
 * Keeps passwords and tokens out of messages and results. It is safe for concurrent use.
 *
 * <p>A credential is hidden wherever it occurs. A command's argument only looks like one, and could
 * be an ordinary word, so a short one is hidden only in messages, and only as a whole word.
 */
public final class Secrets {
  private static final String MASK = "***";
  private static final String NAMES = "(?:pwd|password|secret|token|passphrase)";
  private static final Pattern SECRET_NAME = Pattern.compile("(?i).*" + NAMES + "\\s*");
  private static final Pattern SETTING_IN_ARGUMENT =
      Pattern.compile("(?i)(?:pwd|pass|secret|token)[\\w.]*\\s*=\\s*([^;]+)");
  private static final Pattern CONNECTION =
      Pattern.compile("(?is)jdbc:.*|[\\w:]*://.*[;@].*|databricks:.*[;=].*|\\bdapi[0-9a-f]{16}.*");

  /**
   * For the credentials that are never seen here: a data source's, and those the driver obtains.
   */
  private static final Pattern LOOKS_SECRET =
      Pattern.compile(
          "(?i)("
              + NAMES
              + "(?:=|\"\\s*:\\s*\")|\\bBearer |Authorization: Basic )[^;,\\s\"]+"
              + "|\\b(?:dapi|dose)[0-9a-f]{16,}[\\w-]*|\\beyJ[\\w-]+\\.[\\w-]+\\.[\\w-]*");

  private static final List<String> VARIABLES =
      List.of("DATABRICKS_TOKEN", "DATABRICKS_CLIENT_SECRET", "ARM_CLIENT_SECRET");
  private static final int TOO_LONG_FOR_A_WORD = 12;

  private final Set<String> hiddenAnywhere = longestFirst();
  private final Set<String> hiddenAsWords = longestFirst();

  /** Starts with none. */
  public Secrets() {}

  /**
   * Finds the secrets in a command's arguments and environment variables. Whatever resembles a
   * connection URL is one as a whole, since the name of its password may be mistyped.
   */
  public static Secrets in(List<String> arguments, Map<String, String> environment) {
    Secrets secrets = new Secrets();
    for (String argument : arguments) {
      CONNECTION.matcher(argument).results().forEach(url -> secrets.suspect(url.group()));
      SETTING_IN_ARGUMENT
          .matcher(argument)
          .results()
          .forEach(setting -> secrets.suspect(setting.group(1).strip()));
    }
    VARIABLES.forEach(name -> secrets.suspect(environment.getOrDefault(name, "")));
    return secrets;
  }

  private void suspect(String value) {
    if (value.length() >= TOO_LONG_FOR_A_WORD) {
      add(value);
    }
    hiddenAsWords.add(value);
    // A URL that was taken for a path or a name comes back split, tidied or in lowercase.
    for (String setting : value.split(";", -1)) {
      if (setting.matches(".*[=@].{4,}")) {
        hiddenAsWords.add(setting.substring(setting.lastIndexOf('/') + 1));
      }
    }
    hiddenAsWords.removeIf(String::isBlank);
  }

  /** Remembers a credential. */
  public void add(String secret) {
    if (!secret.isBlank()) {
      hiddenAnywhere.add(secret.strip());
    }
  }

  /** Remembers a setting's value if its name says that it is a credential. */
  public void addSetting(String name, String value) {
    // A switch, such as DisableOauthRefreshToken=1, is not one.
    if (SECRET_NAME.matcher(name).matches() && value.length() > 1) {
      add(value);
    }
  }

  /** Whether none is known. */
  public boolean isEmpty() {
    return hiddenAnywhere.isEmpty() && hiddenAsWords.isEmpty();
  }

  /**
   * Returns a report or a file's content without the secrets. It must stay usable, so nothing is
   * guessed.
   */
  public String hideInResult(String text) {
    String hidden = text;
    for (String secret : hiddenAnywhere) {
      hidden = hidden.replace(secret, MASK);
    }
    return hidden;
  }

  /** Returns a message without the secrets, or anything else that looks like one. */
  public String hide(String message) {
    String hidden = hideInResult(message);
    for (String word : hiddenAsWords) {
      hidden = hidden.replaceAll("(?i)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)", MASK);
    }
    return LOOKS_SECRET.matcher(hidden).replaceAll("$1" + MASK);
  }

  /** One secret may contain another, and hiding the shorter first would leave the rest in view. */
  private static Set<String> longestFirst() {
    return new ConcurrentSkipListSet<>(
        Comparator.comparingInt(String::length)
            .reversed()
            .thenComparing(Comparator.naturalOrder()));
  }
}
