package dev.deltarecords.databricks;

import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Takes credentials out of the messages of the driver, the SDK and whatever answers them. */
final class Secrets {
  private static final String MASK = "***";
  private static final String NAMES = "(?:pwd|password|secret|token|passphrase)";
  private static final Pattern SECRET_SETTING = Pattern.compile("(?i).*" + NAMES + "\\s*");

  /**
   * For the credentials that are never seen here: a data source's, and those the driver obtains.
   */
  private static final Pattern LOOKS_SECRET =
      Pattern.compile(
          "(?i)("
              + NAMES
              + "(?:=|\"\\s*:\\s*\")|\\bBearer |Authorization: Basic )[^;,\\s\"]+"
              + "|\\b(?:dapi|dose)[0-9a-f]{16,}[\\w-]*|\\beyJ[\\w-]+\\.[\\w-]+\\.[\\w-]*");

  private final Set<String> known = ConcurrentHashMap.newKeySet();

  void add(String secret) {
    if (!secret.isBlank()) {
      known.add(secret.strip());
    }
  }

  /** Remembers a setting's value if its name says that it is a secret. */
  void addSetting(String name, String value) {
    // A switch, such as DisableOauthRefreshToken=1, is not one.
    if (SECRET_SETTING.matcher(name).matches() && value.length() > 1) {
      add(value);
    }
  }

  String hide(String text) {
    String hidden = text;
    for (String secret :
        known.stream().sorted(Comparator.comparingInt(String::length).reversed()).toList()) {
      hidden = hidden.replace(secret, MASK);
    }
    return LOOKS_SECRET.matcher(hidden).replaceAll("$1" + MASK);
  }
}
