package dev.deltarecords.domain.internal.evaluation;

import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;

/** Dates and timestamps in UTC, within the years in which none of Spark's arithmetic overflows. */
final class Times {
  private static final int MAX_YEAR = 200_000;
  private static final long MICROS_PER_SECOND = 1_000_000;

  private Times() {}

  /** Returns what views a value of a date or timestamp type as a time of day on a date. */
  static Function<Object, LocalDateTime> reader(Type type) {
    return switch (type.kind()) {
      case DATE -> value -> ((LocalDate) value).atStartOfDay();
      case TIMESTAMP -> value -> LocalDateTime.ofInstant((Instant) value, UTC);
      default -> value -> (LocalDateTime) value;
    };
  }

  /** Returns the reverse of {@link #reader}. */
  static Function<LocalDateTime, Object> writer(Type type) {
    return switch (type.kind()) {
      case DATE -> time -> checked(time).toLocalDate();
      case TIMESTAMP -> time -> checked(time).toInstant(UTC);
      default -> Times::checked;
    };
  }

  static LocalDate checked(LocalDate date) {
    if (Math.abs(date.getYear()) > MAX_YEAR) {
      throw outOfRange();
    }
    return date;
  }

  private static LocalDateTime checked(LocalDateTime time) {
    LocalDate unused = checked(time.toLocalDate());
    return time;
  }

  static Instant instant(long micros) {
    return checked(LocalDateTime.ofInstant(Instant.EPOCH.plus(micros, ChronoUnit.MICROS), UTC))
        .toInstant(UTC);
  }

  static long micros(Instant instant) {
    return instant.getEpochSecond() * MICROS_PER_SECOND + instant.getNano() / 1000;
  }

  static Unsupported outOfRange() {
    return new Unsupported("a date beyond the year " + MAX_YEAR);
  }
}
