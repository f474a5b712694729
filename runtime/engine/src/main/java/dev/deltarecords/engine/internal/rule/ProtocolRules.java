package dev.deltarecords.engine.internal.rule;

import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.PartitioningChanged;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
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
  private static final int MOST_CLUSTERING_KEYS = 4;

  static final List<Rule> ALL =
      List.of(
          ProtocolRules::variantDefaults,
          Refusals.once("NoColumnsToCreate", ProtocolRules::noColumns),
          Refusals.once("NoColumnsLeft", ProtocolRules::noColumnsLeft),
          Refusals.once("ClusteringNotPossible", ProtocolRules::clustering));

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

  private static Optional<String> noColumnsLeft(TableDiff diff) {
    long dropped =
        diff.differences(DropColumn.class).stream().filter(drop -> !drop.path().isNested()).count();
    long added =
        diff.differences(AddColumn.class).stream().filter(add -> !add.path().isNested()).count();
    return diff.observed()
        .filter(
            live ->
                dropped > 0
                    && diff.desired().columns().size() <= diff.desired().partitionedBy().size()
                    && live.columns().size() + added - dropped <= live.partitionedBy().size())
        .map(
            live ->
                "The drops would leave "
                    + live.name()
                    + " with no column outside the partitioning. Keep one, or drop the table yourself.");
  }

  /** The compiler sees to this for declared columns, but cannot see the ignored ones. */
  private static Optional<String> clustering(TableDiff diff) {
    for (AlterClustering change : diff.differences(AlterClustering.class)) {
      ObservedTable live = Refusals.live(diff);
      if (!live.partitionedBy().isEmpty()
          && diff.differences(PartitioningChanged.class).isEmpty()
          && (change.auto() || !change.keys().isEmpty())) {
        return Optional.of(
            live.name()
                + " is partitioned by "
                + String.join(", ", live.partitionedBy())
                + ", so it cannot be clustered too. Remove the clustering from the record.");
      }
      if (change.keys().size() > MOST_CLUSTERING_KEYS) {
        return Optional.of(
            "With its keys on ignored columns, "
                + live.name()
                + " would be clustered by "
                + change.keys()
                + ", and Delta allows "
                + MOST_CLUSTERING_KEYS
                + " keys. Declare fewer.");
      }
    }
    return Optional.empty();
  }
}
