package dev.deltarecords.domain.internal.delta;

import java.util.regex.Pattern;

/**
 * The values that a property takes.
 *
 * @param description completes "The property takes"
 */
public record PropertyValues(Pattern pattern, String description) {
  static final PropertyValues FLAG = of("true|false", "\"true\" or \"false\"");
  static final PropertyValues POSITIVE = of("[1-9][0-9]{0,8}", "a positive number");
  static final PropertyValues DURATION =
      of(
          "interval [0-9]+ (nanosecond|microsecond|millisecond|second|minute|hour|day|week)s?",
          "a duration such as \"interval 7 days\"");

  /** What a {@code delta.feature.} key takes. */
  public static final PropertyValues FEATURE = of(Features.SUPPORTED, "\"supported\"");

  static PropertyValues of(String regex, String description) {
    return new PropertyValues(Pattern.compile(regex, Pattern.DOTALL), description);
  }

  /** Whether a declaration may give this value. */
  public boolean accepts(String value) {
    return pattern.matcher(value).matches();
  }
}
