package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Refuses what Delta's protocol forbids, on new tables too. A live table that already breaks it can
 * still be declared.
 */
final class ProtocolRules {
  static final List<Rule> ALL =
      List.of(
          ProtocolRules::variantDefaults,
          Refusals.once("NoColumnsToCreate", ProtocolRules::noColumns));

  private ProtocolRules() {}

  private static List<ValidationFailure> variantDefaults(TableDiff diff) {
    Stream<Column> set =
        diff.observed().isEmpty()
            ? diff.desired().columns().stream()
            : diff.differences(SetColumnDefault.class).stream()
                .flatMap(change -> diff.desired().column(change.column()).stream());
    return set.filter(
            column ->
                column.type() == ScalarType.VARIANT
                    && !column
                        .defaultValue()
                        .matches("(?i)[\\s(]*(null|cast\\s*\\(\\s*null\\s+as\\s+variant)?[\\s)]*"))
        .map(
            column ->
                new ValidationFailure(
                    "VariantDefaultNotSupported",
                    column.name(),
                    "Delta's protocol allows a VARIANT no default but null, and "
                        + Refusals.column(diff, column.name())
                        + " has "
                        + column.defaultValue()
                        + ". Remove \"defaultValue\"."))
        .toList();
  }

  /** A record may leave every other column to someone else, but then it cannot make the table. */
  private static Optional<String> noColumns(TableDiff diff) {
    DesiredTable table = diff.desired();
    return diff.observed().isEmpty() && table.columns().size() <= table.partitionedBy().size()
        ? Optional.of(
            "Cannot create "
                + table.name()
                + ", because its record has no column outside the partitioning. Add a component, or have its owner create it.")
        : Optional.empty();
  }
}
