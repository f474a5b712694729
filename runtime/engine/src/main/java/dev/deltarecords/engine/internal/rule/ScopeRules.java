package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.ColumnCaseDrift;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.EnableTableFeature;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Aspect;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Whether a declaration may manage the live table at all. If not, safety is beside the point. */
final class ScopeRules {
  static final List<Rule> ALL =
      List.of(
          Refusals.each(
              "ColumnSpellingMustMatchCatalog", ColumnCaseDrift.class, ScopeRules::spelling),
          Refusals.once("StreamingTableAnnotationsOnly", ScopeRules::streaming),
          ScopeRules::unmanagedDrift);

  private ScopeRules() {}

  private static String spelling(TableDiff diff, ColumnCaseDrift drift) {
    return "The record says "
        + Refusals.column(diff, drift.declared())
        + ", but the catalog spells it \""
        + drift.observed()
        + "\". Use the catalog's spelling: @Column(name = \""
        + drift.observed()
        + "\"), or the same in \"renamedFrom\".";
  }

  private static Optional<String> streaming(TableDiff diff) {
    return Refusals.live(diff).kind() == TableKind.STREAMING_TABLE
            && diff.desired().scope().manages(Aspect.PRIMARY_KEY)
        ? Optional.of(
            diff.desired().name()
                + " is a streaming table, whose pipeline owns its structure and keys. Declare @DeltaTable(scope = Scope.ANNOTATIONS) or Scope.TAGS.")
        : Optional.empty();
  }

  private static List<ValidationFailure> unmanagedDrift(TableDiff diff) {
    TableScope scope = diff.desired().scope();
    List<Difference> dormant =
        Refusals.live(diff).unmodelled(Unmodelled.Kind.DORMANT_FEATURE).stream()
            .<Difference>map(found -> new EnableTableFeature(found.name()))
            .toList();
    List<Difference> unmanaged =
        diff.differences().stream()
            .filter(difference -> !scope.manages(difference.aspect()))
            .toList();
    if (!unmanaged.isEmpty() && dormant.containsAll(unmanaged)) {
      String feature = unmanaged.get(0).subject();
      return List.of(
          new ValidationFailure(
              "UnmanagedAspectDrift",
              feature,
              "Any change to "
                  + diff.desired().name()
                  + " would add the feature "
                  + feature
                  + " to its protocol, which Scope."
                  + scope
                  + " does not manage. Have its owner add the feature first."));
    }
    Map<Aspect, List<String>> details = new LinkedHashMap<>();
    for (Difference difference : unmanaged) {
      if (!(difference instanceof ColumnCaseDrift)) {
        difference
            .records()
            .forEach(
                record ->
                    details
                        .computeIfAbsent(difference.aspect(), aspect -> new ArrayList<>())
                        .add(record.toString()));
      }
    }
    return details.entrySet().stream()
        .map(
            entry ->
                new ValidationFailure(
                    "UnmanagedAspectDrift",
                    entry.getKey().label(),
                    "The record and the live table differ in "
                        + entry.getKey().label()
                        + ", which Scope."
                        + scope
                        + " does not manage. Make the record match the table, or declare @DeltaTable(scope = Scope."
                        + TableScope.managing(entry.getKey())
                        + ").",
                    entry.getValue()))
        .toList();
  }
}
