package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import dev.deltarecords.domain.internal.expression.Node;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An interval literal of one unit, such as {@code INTERVAL 3 DAYS}. It can only be added to a date
 * or a timestamp.
 */
record Interval(long amount, ChronoUnit unit) {
  private static final String AMOUNT = "([+-]?[0-9]{1,5})";
  private static final String UNIT = "(year|month|week|day|hour|minute|second)s?";
  private static final List<Pattern> FORMS =
      Stream.of(
              AMOUNT + "\\s+" + UNIT,
              "'" + AMOUNT + "'\\s*" + UNIT,
              "'" + AMOUNT + " " + UNIT + "'")
          .map(form -> Pattern.compile("(?i)interval\\s+" + form))
          .toList();

  static Optional<Interval> of(Node node) {
    if (!(node instanceof Node.Literal literal)) {
      return Optional.empty();
    }
    // Delta stores a CHECK with a space between a sign and its number.
    String sql = literal.sql().replaceFirst("^(\\w+\\s+[+-])\\s+", "$1");
    return FORMS.stream()
        .map(form -> form.matcher(sql))
        .filter(Matcher::matches)
        .findFirst()
        .map(
            parts ->
                new Interval(
                    Long.parseLong(parts.group(1)),
                    ChronoUnit.valueOf(parts.group(2).toUpperCase(Locale.ROOT) + "S")));
  }

  Term addTo(Term start, int sign) {
    if (!start.type().isDatetime()) {
      throw new Unsupported("an interval beside " + start.type());
    }
    Type type = start.is(Kind.DATE) && unit.isTimeBased() ? Type.TIMESTAMP : start.type();
    Function<Object, LocalDateTime> read = Times.reader(start.type());
    Function<LocalDateTime, Object> write = Times.writer(type);
    return start.map(type, value -> write.apply(read.apply(value).plus(sign * amount, unit)));
  }
}
