package dev.deltarecords.domain.internal.evaluation;

import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and prints dates and timestamps, as casts do. */
final class DateText {
  private static final Pattern DATE =
      Pattern.compile("(?s)([+-]?[0-9]{4,7})(?:-([0-9]{1,2})(?:-([0-9]{1,2})(?:[ T].*)?)?)?");

  /** The usual forms. Spark reads more, such as a time alone or the name of a zone. */
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "([0-9]{4})(?:-([0-9]{1,2})(?:-([0-9]{1,2})(?:[ T]([0-9]{1,2}):([0-9]{1,2})"
              + "(?::([0-9]{1,2})(?:\\.([0-9]{1,9}))?(Z|[+-][0-9]{2}:[0-9]{2})?)?)?)?)?");

  private static final int FRACTION = 7;
  private static final int ZONE = 8;

  /** Spark reads these in a constant and not in a column. */
  private static final Pattern SPECIAL = Pattern.compile("(?i)epoch|now|today|tomorrow|yesterday");

  private DateText() {}

  static LocalDate date(String text) {
    Matcher parts = DATE.matcher(TextCasts.stripped(text));
    if (!parts.matches()) {
      throw SPECIAL.matcher(text).find() ? unknown(text) : Casts.malformed(text, Type.DATE);
    }
    try {
      return Times.checked(day(parts));
    } catch (DateTimeException e) {
      throw Casts.malformed(text, Type.DATE);
    }
  }

  static Instant timestamp(String text) {
    Matcher parts = timestampParts(text);
    return time(text, parts).toInstant(zone(text, parts));
  }

  /** A cast to {@code TIMESTAMP_NTZ} ignores a zone. */
  static LocalDateTime local(String text) {
    Matcher parts = timestampParts(text);
    ZoneOffset unused = zone(text, parts);
    return time(text, parts);
  }

  /** A {@code TIMESTAMP_NTZ} literal may not have a zone. */
  static LocalDateTime localLiteral(String text) {
    if (timestampParts(text).group(ZONE) != null) {
      throw unknown(text);
    }
    return local(text);
  }

  private static Matcher timestampParts(String text) {
    Matcher parts = TIMESTAMP.matcher(TextCasts.stripped(text));
    if (!parts.matches()) {
      throw SPECIAL.matcher(text).find() ? unknown(text) : unread(text);
    }
    return parts;
  }

  /** Text in none of our forms may still be in one of Spark's, unless it has no digit at all. */
  static RuntimeException unread(String text) {
    return text.chars().anyMatch(Character::isDigit)
        ? unknown(text)
        : Casts.malformed(text, Type.TIMESTAMP);
  }

  private static Unsupported unknown(String text) {
    return new Unsupported("the date or time " + Text.shown(text));
  }

  private static LocalDate day(Matcher parts) {
    return LocalDate.of(number(parts, 1, 0), number(parts, 2, 1), number(parts, 3, 1));
  }

  private static LocalDateTime time(String text, Matcher parts) {
    String fraction = parts.group(FRACTION);
    int micros = fraction == null ? 0 : Integer.parseInt((fraction + "00000").substring(0, 6));
    try {
      return day(parts)
          .atTime(number(parts, 4, 0), number(parts, 5, 0), number(parts, 6, 0), micros * 1000);
    } catch (DateTimeException e) {
      throw Casts.malformed(text, Type.TIMESTAMP);
    }
  }

  private static ZoneOffset zone(String text, Matcher parts) {
    String zone = parts.group(ZONE);
    try {
      return zone == null ? UTC : ZoneOffset.of(zone);
    } catch (DateTimeException e) {
      throw Casts.malformed(text, Type.TIMESTAMP);
    }
  }

  private static int number(Matcher parts, int group, int otherwise) {
    String digits = parts.group(group);
    return digits == null ? otherwise : Integer.parseInt(digits);
  }

  /** Prints the seconds always, and their fraction without trailing zeros. */
  static String print(LocalDateTime time) {
    return time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
  }
}
