package dev.deltarecords.domain.internal.delta;

import dev.deltarecords.domain.internal.Names;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The values that a property takes, which are those that Delta's own parser takes.
 *
 * @param normalized maps the spellings of one value to the same text
 * @param description completes "The property takes"
 */
public record PropertyValues(
    Predicate<String> valid, UnaryOperator<String> normalized, String description) {
  static final PropertyValues FLAG = of("(?i)true|false", "\"true\" or \"false\"");
  static final PropertyValues POSITIVE = atLeast(1, "a positive number");
  static final PropertyValues DURATION =
      new PropertyValues(
          value -> Durations.micros(value).isPresent(),
          Durations::normalized,
          "a duration in weeks or shorter units down to microseconds, such as \"interval 7 days\"");
  static final PropertyValues COLUMNS =
      new PropertyValues(
          StatisticsColumns::isList,
          value -> Names.lower(StatisticsColumns.format(StatisticsColumns.parse(value))),
          "column names separated by commas");

  /** What a {@code delta.feature.} key takes. */
  public static final PropertyValues FEATURE = of("(?i)supported|enabled", "\"supported\"");

  static PropertyValues of(String regex, String description) {
    return new PropertyValues(Pattern.compile(regex).asMatchPredicate(), Names::lower, description);
  }

  static PropertyValues atLeast(int least, String description) {
    return new PropertyValues(
        value -> {
          try {
            return Integer.parseInt(value) >= least;
          } catch (NumberFormatException e) {
            return false;
          }
        },
        value -> value,
        description);
  }

  /** Whether a declaration may give this value. */
  public boolean accepts(String value) {
    return valid.test(value);
  }
}
