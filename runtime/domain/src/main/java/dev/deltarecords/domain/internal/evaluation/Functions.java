package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.evaluation.Formula.Invalid;
import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The functions of the subset, by name. */
final class Functions {
  /**
   * {@code min} and {@code max} bound the arguments that Spark takes, which may be more than we do.
   */
  private record Definition(int min, int max, Function<Arguments, Term> body) {}

  private static final int ANY = Integer.MAX_VALUE;
  private static final Map<String, Definition> BY_NAME = new HashMap<>();

  static {
    conditionals();
    conversions();
    numbers();
    text();
    dates();
    containers();
  }

  private Functions() {}

  /**
   * Looks the name up first, so that an unknown function is named before anything in its arguments.
   */
  static Term call(String name, Supplier<List<Term>> arguments) {
    Definition definition = BY_NAME.get(name);
    if (definition == null) {
      throw new Unsupported("the function " + name);
    }
    Arguments call = new Arguments(name, arguments.get());
    if (call.count() < definition.min || call.count() > definition.max) {
      throw new Invalid(
          name + " cannot take " + call.count() + (call.count() == 1 ? " argument" : " arguments"));
    }
    return definition.body.apply(call);
  }

  private static void define(String names, int min, int max, Function<Arguments, Term> body) {
    for (String name : names.split(" ", -1)) {
      BY_NAME.put(name, new Definition(min, max, body));
    }
  }

  private static void conditionals() {
    define("if", 3, 3, call -> Logic.ifElse(call.get(0), call.get(1), call.get(2)));
    define("coalesce", 1, ANY, Logic::coalesce);
    define("nvl ifnull", 2, 2, Logic::coalesce);
    define(
        "nvl2",
        3,
        3,
        call -> Logic.ifElse(Logic.not(Logic.isNull(call.get(0))), call.get(1), call.get(2)));
    define("nullif", 2, 2, call -> Logic.nullIf(call.get(0), call.get(1)));
    define("isnull", 1, 1, call -> Logic.isNull(call.get(0)));
    define("isnotnull", 1, 1, call -> Logic.not(Logic.isNull(call.get(0))));
    define("greatest", 2, ANY, call -> Comparisons.extreme(call, 1));
    define("least", 2, ANY, call -> Comparisons.extreme(call, -1));
  }

  private static void conversions() {
    for (Type type :
        List.of(
            Type.BOOLEAN,
            Type.TINYINT,
            Type.SMALLINT,
            Type.INT,
            Type.BIGINT,
            Type.FLOAT,
            Type.DOUBLE,
            Type.STRING,
            Type.BINARY,
            Type.DATE,
            Type.TIMESTAMP)) {
      define(Names.lower(type.toString()), 1, 1, call -> Casts.cast(call.get(0), type));
    }
  }

  private static void numbers() {
    define("abs", 1, 1, MathFunctions::abs);
    define("round", 1, 2, call -> MathFunctions.round(call, RoundingMode.HALF_UP));
    define("bround", 1, 2, call -> MathFunctions.round(call, RoundingMode.HALF_EVEN));
    define(
        "floor",
        1,
        2,
        call -> MathFunctions.toWhole(call.atMost(1), RoundingMode.FLOOR, Math::floor));
    define(
        "ceil ceiling",
        1,
        2,
        call -> MathFunctions.toWhole(call.atMost(1), RoundingMode.CEILING, Math::ceil));
    define("mod", 2, 2, call -> Division.remainder(call.get(0), call.get(1)));
    define("pmod", 2, 2, call -> Division.positiveRemainder(call.get(0), call.get(1)));
    define("sign signum", 1, 1, call -> MathFunctions.onDouble(call, Math::signum));
    define("sqrt", 1, 1, call -> MathFunctions.onDouble(call, Math::sqrt));
    define("exp", 1, 1, call -> MathFunctions.onDouble(call, StrictMath::exp));
    define("ln", 1, 1, call -> MathFunctions.logarithm(call, StrictMath::log));
    define("log10", 1, 1, call -> MathFunctions.logarithm(call, StrictMath::log10));
    define("pow power", 2, 2, MathFunctions::power);
    define("isnan", 1, 1, MathFunctions::isNan);
  }

  private static void text() {
    define("length len char_length character_length", 1, 1, TextFunctions::length);
    define("upper ucase", 1, 1, call -> call.text(0).map(Type.STRING, LetterCase::upper));
    define("lower lcase", 1, 1, call -> call.text(0).map(Type.STRING, LetterCase::lower));
    define("trim", 1, 2, call -> TextFunctions.trim(call, Text.Side.BOTH));
    define("ltrim", 1, 2, call -> TextFunctions.trim(call, Text.Side.START));
    define("rtrim", 1, 2, call -> TextFunctions.trim(call, Text.Side.END));
    define("substring substr", 2, 3, TextFunctions::substring);
    define("left", 2, 2, TextFunctions::left);
    define("right", 2, 2, TextFunctions::right);
    define("substring_index", 3, 3, TextFunctions::substringIndex);
    define("concat", 0, ANY, TextFunctions::concat);
    define("concat_ws", 1, ANY, TextFunctions::join);
    define("replace", 2, 3, TextFunctions::replace);
    define("lpad", 2, 3, call -> TextFunctions.pad(call, Text.Side.START));
    define("rpad", 2, 3, call -> TextFunctions.pad(call, Text.Side.END));
    define("startswith", 2, 2, call -> TextFunctions.test(call, String::startsWith));
    define("endswith", 2, 2, call -> TextFunctions.test(call, String::endsWith));
    define("contains", 2, 2, call -> TextFunctions.test(call, String::contains));
    define("instr", 2, 2, call -> Term.of(Type.INT, call.text(0), call.text(1), Text::position));
    define(
        "locate position",
        2,
        3,
        call ->
            Term.of(
                Type.INT,
                call.atMost(2).text(0),
                call.text(1),
                (String part, String text) -> Text.position(text, part)));
    define("regexp_like", 2, 2, Patterns::rlike);
    define("regexp_extract", 2, 3, Patterns::extract);
    define("regexp_replace", 3, 4, call -> Patterns.replace(call.atMost(3)));
    define("split", 2, 3, call -> Patterns.split(call.atMost(2)));
  }

  private static void dates() {
    for (String part :
        List.of("year", "quarter", "month", "day", "dayofweek", "hour", "minute", "second")) {
      define(part, 1, 1, call -> DateFunctions.part(call, 0, part));
    }
    define("dayofmonth", 1, 1, call -> DateFunctions.part(call, 0, "day"));
    define("dayofyear", 1, 1, call -> DateFunctions.part(call, 0, "doy"));
    define("weekofyear", 1, 1, call -> DateFunctions.part(call, 0, "week"));
    define(
        "weekday",
        1,
        1,
        call -> call.date(0).map(Type.INT, (LocalDate date) -> date.getDayOfWeek().getValue() - 1));
    define("extract date_part datepart", 2, 2, DateFunctions::extract);
    define("date_add dateadd", 2, 3, call -> DateFunctions.addDays(call.atMost(2), 1));
    define("date_sub", 2, 2, call -> DateFunctions.addDays(call, -1));
    define("add_months", 2, 2, DateFunctions::addMonths);
    define("datediff date_diff", 2, 3, call -> DateFunctions.daysBetween(call.atMost(2)));
    define(
        "last_day",
        1,
        1,
        call ->
            call.date(0)
                .map(
                    Type.DATE,
                    (LocalDate date) -> Times.checked(date.withDayOfMonth(date.lengthOfMonth()))));
    define(
        "date_trunc",
        2,
        2,
        call -> DateFunctions.truncate(call.as(1, Type.TIMESTAMP), call.constantText(0)));
    define("trunc", 2, 2, call -> DateFunctions.truncate(call.date(0), call.constantText(1)));
    define("to_date", 1, 2, call -> DateFunctions.parse(call, Type.DATE));
    define("to_timestamp", 1, 2, call -> DateFunctions.parse(call, Type.TIMESTAMP));
    define(
        "date_format",
        2,
        2,
        call ->
            call.as(0, Type.TIMESTAMP)
                .map(Type.STRING, DatePatterns.printer(call.constantText(1))));
  }

  private static void containers() {
    define("array", 0, ANY, Constructors::array);
    define("map", 0, ANY, Constructors::map);
    define("named_struct", 0, ANY, Constructors::struct);
    define("size cardinality", 1, 1, Containers::size);
    define("array_size", 1, 1, Containers::arraySize);
    define("element_at", 2, 2, Containers::elementAt);
    define("array_contains", 2, 2, Containers::contains);
  }
}
