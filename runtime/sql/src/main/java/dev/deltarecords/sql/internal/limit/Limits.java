package dev.deltarecords.sql.internal.limit;

import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds the rules by which a backend refuses what it cannot do. */
final class Limits {
  private Limits() {}

  /** Returns a rule that refuses each difference of a kind for which there is a message. */
  static <D extends Difference> Rule each(
      Class<D> kind, BiFunction<TableDiff, D, Optional<String>> message) {
    return diff ->
        diff.differences(kind).stream()
            .flatMap(
                found ->
                    message.apply(diff, found).map(text -> refusal(found.subject(), text)).stream())
            .toList();
  }

  /** Returns a rule that refuses a whole diff. */
  static Rule when(Predicate<TableDiff> refused, String subject, String message) {
    return diff -> refused.test(diff) ? List.of(refusal(subject, message)) : List.of();
  }

  /**
   * Returns a rule that refuses properties that the plan would set, on a new table or an existing
   * one.
   */
  static Rule properties(BiPredicate<String, String> refused, String complaint) {
    return diff ->
        propertiesSet(diff).entrySet().stream()
            .filter(entry -> refused.test(entry.getKey(), entry.getValue()))
            .map(
                entry ->
                    refusal(
                        entry.getKey(),
                        "The setting "
                            + entry.getKey()
                            + " = "
                            + entry.getValue()
                            + " "
                            + complaint))
            .toList();
  }

  /** Returns the properties that the plan would set, on a new table or an existing one. */
  static Map<String, String> propertiesSet(TableDiff diff) {
    Map<String, String> set =
        new LinkedHashMap<>(diff.observed().isEmpty() ? diff.desired().properties() : Map.of());
    diff.differences(SetProperty.class).forEach(change -> set.put(change.key(), change.value()));
    return set;
  }

  static ValidationFailure refusal(String subject, String message) {
    return new ValidationFailure(ValidationFailure.NOT_SUPPORTED_BY_BACKEND, subject, message);
  }

  static List<Rule> with(List<Rule> base, Rule... more) {
    return Stream.concat(base.stream(), Stream.of(more)).toList();
  }
}
