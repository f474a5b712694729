package dev.deltarecords.domain.internal.evaluation;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.internal.expression.Expression;
import dev.deltarecords.domain.internal.expression.Node;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What Spark and Delta forbid in a table's expressions, as far as names alone show it. */
final class DeltaRules {
  /**
   * Every function that Delta may allow in a generated column. It lists classes, not names, so this
   * also has the aliases, and the names whose class depends on their arguments.
   */
  private static final Set<String> MAY_GENERATE =
      words(
          """
          abs acos acosh add_months aggregate all and array array_contains array_distinct
          array_except array_intersect array_join array_max array_min array_position array_remove
          array_repeat array_sort array_union arrays_overlap arrays_zip ascii asin asinh
          assert_true atan atan2 atanh base64 bigint bin binary bit_count bit_length boolean
          bround cardinality cast cbrt ceil ceiling char char_length character_length chr coalesce
          concat concat_ws conv cos cosh cot crc32 date date_add date_diff date_format date_part
          date_sub date_trunc dateadd datediff datepart day dayofmonth dayofweek dayofyear decimal
          decode degrees div double e element_at elt encode exists exp expm1 extract factorial
          filter find_in_set flatten float floor forall format_number format_string from_csv
          from_json from_unixtime from_utc_timestamp get_json_object greatest hash hex hour hypot
          identifier if ifnull in initcap instr int isnan isnotnull isnull json_tuple last_day
          lcase least left len length levenshtein like ln locate log log10 log1p log2 lower lpad
          ltrim make_date make_interval make_timestamp make_timestamp_ltz make_timestamp_ntz map
          map_concat map_entries map_filter map_from_arrays map_from_entries map_keys map_values
          map_zip_with md5 minute mod month months_between named_struct nanvl negative next_day
          not now nvl nvl2 octet_length or overlay parse_url pi pmod position positive pow power
          printf quarter radians reduce regexp regexp_extract regexp_like regexp_replace repeat
          replace reverse right rint rlike round rpad rtrim schema_of_csv schema_of_json second
          sentences sequence sha sha1 sha2 shiftleft shiftright shiftrightunsigned sign signum sin
          sinh size slice smallint sort_array soundex space split sqrt str_to_map string struct
          substr substring substring_index tan tanh time timediff timestamp timestampadd
          timestampdiff tinyint to_char to_csv to_date to_json to_timestamp to_timestamp_ltz
          to_timestamp_ntz to_unix_timestamp to_utc_timestamp to_varchar transform transform_keys
          transform_values translate trim trunc try_make_timestamp try_make_timestamp_ltz
          try_make_timestamp_ntz try_to_date try_to_time try_to_timestamp typeof ucase unbase64
          unhex unix_timestamp upper weekday weekofyear when window xpath xpath_boolean
          xpath_double xpath_float xpath_int xpath_long xpath_number xpath_short xpath_string
          xxhash64 year zip_with
          """);

  private static final Set<String> FORBIDDEN_OPERATORS =
      Set.of("between", "ilike", "like any", "like all", "ilike any", "ilike all");

  private static final Set<String> AGGREGATES =
      words(
          "any_value array_agg avg bool_and bool_or collect_list collect_set count count_if first last max max_by mean median min min_by stddev sum variance");

  private static final Set<String> NONDETERMINISTIC =
      words("monotonically_increasing_id rand randn random randstr shuffle uniform uuid");

  private static final Set<String> COMPUTED_EARLY =
      words("+ - * / || concat current_date current_timestamp date_format lower now upper year");

  private DeltaRules() {}

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+", -1));
  }

  /** Names the first function or operator that a generated column certainly cannot use. */
  static Optional<String> notInGeneratedColumns(Expression expression) {
    return nodes(expression).flatMap(node -> forbidden(node).stream()).findFirst();
  }

  private static Optional<String> forbidden(Node node) {
    if (node instanceof Node.Operation operation
        && FORBIDDEN_OPERATORS.contains(operation.operator())) {
      return Optional.of(operation.operator().toUpperCase(Locale.ROOT));
    }
    if (node instanceof Node.Reference name && name.type().isEmpty()) {
      return Optional.of(Names.lower(name.path().toString()))
          .filter(word -> word.matches("current_(date|timestamp)"));
    }
    if (!(node instanceof Node.Call call)) {
      return Optional.empty();
    }
    if (extractsSeconds(call)) {
      return Optional.of(call.function() + " of seconds");
    }
    // A qualified name may stand for any built-in function.
    return Optional.of(call.function())
        .filter(name -> !MAY_GENERATE.contains(name) && !name.contains("."));
  }

  private static boolean extractsSeconds(Node.Call call) {
    return call.function().matches("extract|date_?part")
        && call.children().size() == 2
        && call.children().get(0) instanceof Node.Literal part
        && Constants.read(part.sql()).value() instanceof String name
        && Names.lower(name).matches("seconds?");
  }

  /** Suggests what to write in place of something that {@link #notInGeneratedColumns} named. */
  static String remedy(String forbidden) {
    return switch (forbidden) {
      case "nullif" -> "Write CASE WHEN a = b THEN NULL ELSE a END.";
      case "BETWEEN" -> "Write a >= low AND a <= high.";
      case "ILIKE", "startswith", "endswith", "contains" -> "Use LIKE.";
      case "array_size" -> "Use size.";
      default -> "Use another function, or supply the value when the row is written.";
    };
  }

  static boolean addsAnInterval(Expression expression) {
    return nodes(expression).anyMatch(node -> Interval.of(node).isPresent());
  }

  /** Whether there is a field or a subscript, which Spark does not resolve in a default. */
  static boolean reachesInside(Expression expression) {
    return nodes(expression)
        .anyMatch(
            node ->
                node instanceof Node.Field
                    || (node instanceof Node.Operation operation
                        && operation.operator().equals("[]")));
  }

  /**
   * Whether Spark surely computes a constant while it analyses it. It does not for the many
   * functions that it rewrites later, such as {@code nvl}.
   */
  static boolean isComputedEarly(Expression expression) {
    return !addsAnInterval(expression) && nodes(expression).allMatch(DeltaRules::isComputedEarly);
  }

  private static boolean isComputedEarly(Node node) {
    if (node instanceof Node.Operation operation) {
      return COMPUTED_EARLY.contains(operation.operator());
    }
    return !(node instanceof Node.Call call) || COMPUTED_EARLY.contains(call.function());
  }

  static Optional<String> aggregate(Expression expression) {
    return firstCall(expression, AGGREGATES);
  }

  static Optional<String> nondeterministic(Expression expression) {
    return firstCall(expression, NONDETERMINISTIC);
  }

  private static Optional<String> firstCall(Expression expression, Set<String> names) {
    return nodes(expression)
        .flatMap(
            node -> node instanceof Node.Call call ? Stream.of(call.function()) : Stream.empty())
        .filter(names::contains)
        .findFirst();
  }

  private static Stream<Node> nodes(Expression expression) {
    return nodes(expression.tree());
  }

  private static Stream<Node> nodes(Node node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(DeltaRules::nodes));
  }
}
