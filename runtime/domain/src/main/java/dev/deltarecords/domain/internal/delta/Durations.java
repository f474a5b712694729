package dev.deltarecords.domain.internal.delta;

import dev.deltarecords.domain.internal.Names;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a length of time as Delta does, such as {@code interval 7 days} or {@code 1 week 2 hours}.
 */
public final class Durations {
  private static final String PREFIX = "interval ";
  private static final String SPACE = "[\\x00-\\x20\\x7f]";
  private static final Pattern PART =
      Pattern.compile(
          SPACE
              + "*+([+-]?)"
              + SPACE
              + "*+([0-9]*+)(\\.[0-9]{0,9}+)?"
              + SPACE
              + "++(year|month|week|day|hour|minute|(?:milli|micro)?second)s?(?:"
              + SPACE
              + "++|$)");
  private static final long DAY = 86_400_000_000L;
  private static final Map<String, Long> MICROS =
      Map.of(
          "hour",
          DAY / 24,
          "minute",
          60_000_000L,
          "second",
          1_000_000L,
          "millisecond",
          1_000L,
          "microsecond",
          1L);

  private Durations() {}

  /**
   * Returns the microseconds; empty if Delta would refuse the text. Months and years have no fixed
   * length, so it refuses those.
   */
  public static OptionalLong micros(String text) {
    try {
      return sum(withoutPrefix(text));
    } catch (ArithmeticException | NumberFormatException tooLarge) {
      return OptionalLong.empty();
    }
  }

  /** Drops what does not tell two durations apart: case, spacing and the word "interval". */
  static String normalized(String text) {
    return withoutPrefix(text).strip().replaceAll("\\s+", " ");
  }

  private static String withoutPrefix(String text) {
    String lower = Names.lower(text.trim());
    return lower.startsWith(PREFIX) ? lower.substring(PREFIX.length()) : lower;
  }

  private static OptionalLong sum(String text) {
    int months = 0;
    int days = 0;
    long micros = 0;
    Matcher part = PART.matcher(text);
    do {
      if (!part.lookingAt()) {
        return OptionalLong.empty();
      }
      String unit = part.group(4);
      String fraction = part.group(3) == null ? "" : part.group(3).substring(1);
      if ((part.group(2) + fraction).isEmpty()
          || (!unit.equals("second") && part.group(3) != null)) {
        return OptionalLong.empty();
      }
      int sign = part.group(1).equals("-") ? -1 : 1;
      long amount = sign * Long.parseLong("0" + part.group(2));
      switch (unit) {
        case "year", "month" ->
            months =
                Math.addExact(
                    months,
                    Math.toIntExact(Math.multiplyExact(amount, unit.equals("year") ? 12 : 1)));
        case "week", "day" ->
            days =
                Math.addExact(
                    days, Math.toIntExact(Math.multiplyExact(amount, unit.equals("week") ? 7 : 1)));
        default ->
            micros =
                Math.addExact(
                    Math.addExact(
                        micros, Math.multiplyExact(amount, MICROS.getOrDefault(unit, 0L))),
                    sign * Long.parseLong((fraction + "000000").substring(0, 6)));
      }
    } while (part.region(part.end(), text.length()).regionStart() < text.length());
    long total = days * DAY + micros;
    return months == 0 && total >= 0 ? OptionalLong.of(total) : OptionalLong.empty();
  }
}
