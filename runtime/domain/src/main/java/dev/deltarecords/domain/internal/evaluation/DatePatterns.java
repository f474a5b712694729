package dev.deltarecords.domain.internal.evaluation;

import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The plain patterns of {@code date_format}, {@code to_date} and {@code to_timestamp}. */
final class DatePatterns {
  /** A run of one letter, quoted text, or one other character. */
  private static final Pattern PIECE = Pattern.compile("(?s)([a-zA-Z])\\1*+|'[^']++'|.");

  private static final Pattern SEPARATOR = Pattern.compile("[-/:., _]|'[a-zA-Z ]+'");
  private static final Pattern PRINTED =
      Pattern.compile("yy|yyyy|M{1,4}|dd?|D|DDD|HH?|hh?|mm?|ss?|S{1,6}|E{1,4}|a|Q");

  /** The fields that can be read, each of a fixed width. The first three must be there. */
  private static final List<String> READ = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");

  private DatePatterns() {}

  static Term.Unary<Instant> printer(String pattern) {
    StringBuilder java = new StringBuilder();
    for (String piece : pieces(pattern)) {
      if (PRINTED.matcher(piece).matches()) {
        // Spark's y is the signed year, not the year of the era.
        java.append(piece.replace('y', 'u'));
      } else {
        java.append(separator(piece, pattern));
      }
    }
    return DateTimeFormatter.ofPattern(java.toString(), Locale.US).withZone(UTC)::format;
  }

  static Term.Unary<String> reader(String pattern) {
    StringBuilder regex = new StringBuilder();
    List<String> fields = new ArrayList<>();
    for (String piece : pieces(pattern)) {
      if (READ.contains(piece) && !fields.contains(piece)) {
        fields.add(piece);
        regex.append("([0-9]{").append(piece.length()).append("})");
      } else {
        regex.append(Pattern.quote(separator(piece, pattern).replace("'", "")));
      }
    }
    if (fields.size() < 3 || !fields.containsAll(READ.subList(0, fields.size()))) {
      throw unsupported(pattern);
    }
    Pattern shape = Pattern.compile(regex.toString());
    int[] groups = READ.stream().mapToInt(field -> fields.indexOf(field) + 1).toArray();
    return text -> read(text, shape.matcher(text), groups);
  }

  private static Instant read(String text, Matcher parts, int[] groups) {
    if (!parts.matches()) {
      throw DateText.unread(text);
    }
    int[] at = new int[groups.length];
    Arrays.setAll(at, i -> groups[i] == 0 ? 0 : Integer.parseInt(parts.group(groups[i])));
    try {
      return LocalDateTime.of(at[0], at[1], at[2], at[3], at[4], at[5]).toInstant(UTC);
    } catch (DateTimeException e) {
      throw Casts.malformed(text, Type.TIMESTAMP);
    }
  }

  private static List<String> pieces(String pattern) {
    if (pattern.contains("''")) {
      throw unsupported(pattern);
    }
    return PIECE.matcher(pattern).results().map(piece -> piece.group()).toList();
  }

  private static String separator(String piece, String pattern) {
    if (!SEPARATOR.matcher(piece).matches()) {
      throw unsupported(pattern);
    }
    return piece;
  }

  private static Unsupported unsupported(String pattern) {
    return new Unsupported("the date pattern " + Text.shown(pattern));
  }
}
