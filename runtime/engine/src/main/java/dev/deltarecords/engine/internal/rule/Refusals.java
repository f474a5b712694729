package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Builds rules from a name, a kind of difference and a message. */
public final class Refusals {
  static final String MAPPING = "@Property(key = Property.COLUMN_MAPPING_MODE, value = \"name\")";

  private Refusals() {}

  /** Returns a rule that fails once for each difference of a kind that is {@code refused}. */
  public static <D extends Difference> Rule each(
      String rule,
      Class<D> kind,
      BiPredicate<TableDiff, D> refused,
      BiFunction<TableDiff, D, String> message) {
    return diff ->
        diff.differences(kind).stream()
            .filter(difference -> refused.test(diff, difference))
            .map(
                difference ->
                    new ValidationFailure(
                        rule, difference.subject(), message.apply(diff, difference)))
            .toList();
  }

  /** Returns a rule that fails once for each difference of a kind. */
  public static <D extends Difference> Rule each(
      String rule, Class<D> kind, BiFunction<TableDiff, D, String> message) {
    return each(rule, kind, (diff, difference) -> true, message);
  }

  /** Returns a rule that fails, with no subject, if there is a message. */
  static Rule once(String rule, Function<TableDiff, Optional<String>> message) {
    return diff ->
        message
            .apply(diff)
            .map(text -> List.of(new ValidationFailure(rule, "", text)))
            .orElse(List.of());
  }

  /** Returns the failures of all the rules, in order. */
  public static List<ValidationFailure> check(List<Rule> rules, TableDiff diff) {
    List<ValidationFailure> failures = new ArrayList<>();
    rules.forEach(rule -> failures.addAll(rule.check(diff)));
    return failures;
  }

  /** Names a column or field of the table, for a message. */
  public static String column(TableDiff diff, Object path) {
    return "\"" + path + "\" of " + diff.desired().name();
  }

  static ObservedTable live(TableDiff diff) {
    return diff.observed().orElseThrow();
  }
}
