package dev.deltarecords.domain.internal.evaluation;

import static java.time.ZoneOffset.UTC;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.internal.evaluation.Type.Kind;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Functions of dates and timestamps. */
final class DateFunctions {
  private static final Type SECONDS = Type.decimal(8, 6);

  private DateFunctions() {}

  /** Returns a part of an argument, by one of the names that {@code extract} takes. */
  static Term part(Arguments call, int index, String part) {
    return switch (part) {
      case "year", "years" -> ofDate(call, index, LocalDate::getYear);
      case "quarter" -> ofDate(call, index, date -> date.get(IsoFields.QUARTER_OF_YEAR));
      case "month", "months" -> ofDate(call, index, LocalDate::getMonthValue);
      case "week", "weeks" ->
          ofDate(call, index, date -> date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case "day", "days" -> ofDate(call, index, LocalDate::getDayOfMonth);
      case "dayofweek", "dow" ->
          ofDate(call, index, date -> date.getDayOfWeek().getValue() % 7 + 1);
      case "doy" -> ofDate(call, index, LocalDate::getDayOfYear);
      case "hour", "hours" -> ofTime(call, index, Type.INT, LocalDateTime::getHour);
      case "minute", "minutes" -> ofTime(call, index, Type.INT, LocalDateTime::getMinute);
      case "second" -> ofTime(call, index, Type.INT, LocalDateTime::getSecond);
      default -> throw call.unsupported("of " + Text.shown(part));
    };
  }

  /** Unlike the function {@code second}, it keeps the fraction of the seconds. */
  static Term extract(Arguments call) {
    if (!call.get(0).isLiteral() || call.get(1).is(Kind.VOID)) {
      throw call.unsupported("of a computed part, or from NULL");
    }
    String part = Names.lower(call.constantText(0));
    if (part.equals("second") || part.equals("seconds")) {
      return ofTime(
          call,
          1,
          SECONDS,
          time ->
              BigDecimal.valueOf(
                  time.getSecond() * 1_000_000L + time.getNano() / 1000, SECONDS.scale()));
    }
    return part(call, 1, part);
  }

  private static Term ofDate(Arguments call, int index, Term.Unary<LocalDate> part) {
    return call.date(index).map(Type.INT, part);
  }

  private static Term ofTime(Arguments call, int index, Type type, Term.Unary<LocalDateTime> part) {
    return call.as(index, Type.TIMESTAMP)
        .map(type, (Instant time) -> part.apply(LocalDateTime.ofInstant(time, UTC)));
  }

  static Term addDays(Arguments call, long sign) {
    Term days = call.get(1);
    if (days.type().isNumeric() && (!days.type().isIntegral() || days.is(Kind.BIGINT))) {
      throw call.invalid(1, "days as INT");
    }
    if (days.is(Kind.STRING) && days.isConstant()) {
      throw call.unsupported("with days as constant text");
    }
    return Term.of(
        Type.DATE,
        call.date(0),
        call.integer(1),
        (LocalDate date, Integer count) -> Times.checked(date.plusDays(sign * count)));
  }

  static Term addMonths(Arguments call) {
    return Term.of(
        Type.DATE,
        call.date(0),
        call.integer(1),
        (LocalDate date, Integer count) -> Times.checked(date.plusMonths(count)));
  }

  static Term daysBetween(Arguments call) {
    return Term.of(
        Type.INT,
        call.date(0),
        call.date(1),
        (LocalDate end, LocalDate start) ->
            (int) (Times.checked(end).toEpochDay() - Times.checked(start).toEpochDay()));
  }

  static Term truncate(Term time, String unit) {
    UnaryOperator<LocalDateTime> start =
        time.is(Kind.DATE) ? startOfPeriod(Names.lower(unit)) : startOf(Names.lower(unit));
    Function<Object, LocalDateTime> read = Times.reader(time.type());
    Function<LocalDateTime, Object> write = Times.writer(time.type());
    return time.map(time.type(), value -> write.apply(start.apply(read.apply(value))));
  }

  private static UnaryOperator<LocalDateTime> startOf(String unit) {
    return switch (unit) {
      case "day", "dd" -> time -> time.truncatedTo(ChronoUnit.DAYS);
      case "hour" -> time -> time.truncatedTo(ChronoUnit.HOURS);
      case "minute" -> time -> time.truncatedTo(ChronoUnit.MINUTES);
      case "second" -> time -> time.truncatedTo(ChronoUnit.SECONDS);
      case "millisecond" -> time -> time.truncatedTo(ChronoUnit.MILLIS);
      default -> startOfPeriod(unit);
    };
  }

  private static UnaryOperator<LocalDateTime> startOfPeriod(String unit) {
    UnaryOperator<LocalDate> first =
        switch (unit) {
          case "year", "yyyy", "yy" -> date -> date.withDayOfYear(1);
          case "quarter" -> date -> date.with(IsoFields.DAY_OF_QUARTER, 1);
          case "month", "mm", "mon" -> date -> date.withDayOfMonth(1);
          case "week" -> date -> date.with(DayOfWeek.MONDAY);
          default -> throw new Unsupported("truncation to " + Text.shown(unit));
        };
    return time -> first.apply(time.toLocalDate()).atStartOfDay();
  }

  /** {@code to_date} and {@code to_timestamp}, which without a pattern are casts. */
  static Term parse(Arguments call, Type type) {
    Term value = call.get(0);
    if (value.is(Kind.STRING) && call.count() == 2) {
      return Casts.cast(value.map(Type.TIMESTAMP, DatePatterns.reader(call.constantText(1))), type);
    }
    if (call.count() == 2 || !(value.is(Kind.STRING) || value.type().isDatetime())) {
      throw call.unsupported("on " + value.type());
    }
    return Casts.cast(value, type);
  }
}
