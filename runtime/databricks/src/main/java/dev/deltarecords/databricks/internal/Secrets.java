package dev.deltarecords.databricks.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
  private static final String SETTING = "[\\w.]*(?:pwd|pass\\w*|secret|token)\\s*=\\s*";

  /** A switch, such as DisableOauthRefreshToken=1, is no secret. */
  private static final Pattern SETTING_IN_ARGUMENT =
      Pattern.compile("(?i)(?:^|[;?&:/=])\\s*" + SETTING + "(?!(?:[01]|true|false)(?:;|$))([^;]+)");

  /** Not {@code abfss://container@account}, where the {@code @} follows no password. */
  private static final Pattern CONNECTION =
      Pattern.compile(
          "(?is)\\bjdbc:.*|[\\w:]*://(?:.*;.*=|[^/@]*:[^@]*@).*|(?<![/\\w])databricks:.*[;=@].*|.*[;?&]\\s*"
              + SETTING
              + ".*|\\bdapi[0-9a-f]{16}.*");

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
      List.of(
          "DATABRICKS_TOKEN",
          "DATABRICKS_CLIENT_SECRET",
          "ARM_CLIENT_SECRET",
          "AWS_SECRET_ACCESS_KEY",
          "AWS_SESSION_TOKEN");
  private static final int TOO_LONG_FOR_A_WORD = 12;

  private final Set<String> hiddenAnywhere = longestFirst();
  private final Set<String> hiddenAsWords = longestFirst();
  private final Set<String> harmless = longestFirst();

  /** Starts with none. */
  public Secrets() {}

  /**
   * Finds the secrets in a command's arguments and environment variables. Whatever resembles a
   * connection URL is one as a whole, since the name of its password may be mistyped. The value of
   * an option that resembles none, as in {@code --schema token=token_pr_42}, is never one.
   */
  public static Secrets in(List<String> arguments, Map<String, String> environment) {
    Secrets secrets = new Secrets();
    String previous = "";
    for (String argument : arguments) {
      List<String> urls = CONNECTION.matcher(argument).results().map(MatchResult::group).toList();
      urls.forEach(secrets::suspect);
      Stream<String> values =
          SETTING_IN_ARGUMENT.matcher(argument).results().map(setting -> setting.group(1).strip());
      if (!urls.isEmpty()) {
        values.forEach(secrets::suspect);
      } else if (isOption(previous) || isOption(argument) || argument.contains("/")) {
        secrets.harmless.add(argument);
      } else {
        // It may be the rest of a URL that a space has split.
        values.filter(value -> !value.isEmpty()).forEach(secrets.hiddenAsWords::add);
      }
      previous = argument;
    }
    VARIABLES.forEach(name -> secrets.suspect(environment.getOrDefault(name, "")));
    return secrets;
  }

  private static boolean isOption(String argument) {
    return argument.startsWith("-");
  }

  private void suspect(String value) {
    if (value.length() >= TOO_LONG_FOR_A_WORD) {
      add(value);
    }
    hiddenAsWords.add(value);
    // A URL that was taken for a path or a name comes back split, tidied or in lowercase.
    for (String setting : value.split(";", -1)) {
      if (setting.matches("(?i)(?!httpPath=).*[=@].{4,}")) {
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
    return LOOKS_SECRET
        .matcher(hidden)
        .replaceAll(found -> isHarmless(found.group()) ? "$0" : "$1" + MASK);
  }

  /**
   * Whether this is part of a name or path that the user gave, perhaps with a full stop after it.
   */
  private boolean isHarmless(String match) {
    String text = match.replaceFirst("[.:')]+$", "");
    return text.contains("=") && harmless.stream().anyMatch(argument -> argument.contains(text));
  }

  /** One secret may contain another, and hiding the shorter first would leave the rest in view. */
  private static Set<String> longestFirst() {
    return new ConcurrentSkipListSet<>(
        Comparator.comparingInt(String::length)
            .reversed()
            .thenComparing(Comparator.naturalOrder()));
  }
}
