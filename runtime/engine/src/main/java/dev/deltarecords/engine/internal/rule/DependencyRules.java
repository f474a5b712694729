package dev.deltarecords.engine.internal.rule;

import static dev.deltarecords.engine.internal.rule.Refusals.column;
import static dev.deltarecords.engine.internal.rule.Refusals.each;
import static dev.deltarecords.engine.internal.rule.Refusals.live;

import dev.deltarecords.domain.internal.delta.Features;
import dev.deltarecords.domain.plan.AddColumn;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.Change;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.plan.DropColumn;
import dev.deltarecords.domain.plan.GenerationChanged;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnDefault;
import dev.deltarecords.domain.plan.SetColumnNullability;
import dev.deltarecords.domain.plan.SetProperty;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.engine.report.ValidationFailure;
import dev.deltarecords.engine.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Refuses changes to a column that Delta computes, or that something else in the table needs. */
final class DependencyRules {
  private static final String GENERATED = "GeneratedColumnChangeNotSupported";

  static final List<Rule> ALL =
      List.of(
          UsedColumnRule::check,
          each(
              GENERATED,
              AddColumn.class,
              (diff, add) -> add.column().isComputed(),
              DependencyRules::creationOnly),
          each(GENERATED, GenerationChanged.class, DependencyRules::creationOnly),
          DependencyRules::computedColumns,
          each(
              "ClusteringKeyDrop",
              DropColumn.class,
              (diff, drop) -> isAutomaticKey(diff, drop.observedPath()),
              DependencyRules::automaticKey),
          each(
              "ChangeDataFeedColumnClash",
              SetProperty.class,
              (diff, set) ->
                  set.key().equals(TableProperties.CHANGE_DATA_FEED) && feedClash(diff).isPresent(),
              DependencyRules::feed));

  private DependencyRules() {}

  private static String creationOnly(TableDiff diff, Difference difference) {
    return "Delta makes a column generated or an identity only when it creates the table, so "
        + column(diff, difference.subject())
        + " cannot become one, or a different one. Remove \"generatedAs\" or @Identity, which leaves a live column as it is, or declare a new table and copy the rows.";
  }

  private static List<ValidationFailure> computedColumns(TableDiff diff) {
    Map<String, String> oldNames = new HashMap<>();
    diff.differences(RenameColumn.class).stream()
        .filter(rename -> !rename.from().isNested())
        .forEach(rename -> oldNames.put(rename.to(), rename.subject()));
    return each(
            GENERATED,
            Change.class,
            (same, change) -> altersComputed(diff, change, oldNames),
            DependencyRules::computed)
        .check(diff);
  }

  private static boolean altersComputed(
      TableDiff diff, Change change, Map<String, String> oldNames) {
    boolean valueChange =
        change instanceof AlterColumnType
            || (change instanceof SetColumnDefault set && !set.expression().isEmpty());
    if (!valueChange
        && !(change instanceof RenameColumn || change instanceof SetColumnNullability)) {
      return false;
    }
    String name = oldNames.getOrDefault(change.subject(), change.subject());
    return live(diff)
        .column(name)
        .filter(column -> column.identity().isPresent() || (valueChange && column.isComputed()))
        .isPresent();
  }

  private static String computed(TableDiff diff, Change change) {
    return "Delta computes "
        + column(diff, change.subject())
        + ", so it takes no default and keeps its type; an identity also keeps its name and nullability. Make the component match the live column.";
  }

  /** Whether a live column holds a clustering key that stays, because Databricks picks them. */
  static boolean isAutomaticKey(TableDiff diff, ColumnPath observed) {
    return (diff.desired().clusterByAuto()
            || (live(diff).clusterByAuto() && diff.desired().acceptsAutoClustering()))
        && live(diff).clusteredBy().stream().anyMatch(key -> key.startsWith(observed));
  }

  private static String automaticKey(TableDiff diff, DropColumn drop) {
    return "Cannot drop "
        + column(diff, drop.subject())
        + ", which is a clustering key. Write @DeltaTable(clusterByAuto = false) for this sync, and change it back in the next.";
  }

  private static Optional<String> feedClash(TableDiff diff) {
    return live(diff).columns().stream()
        .map(Column::name)
        .filter(name -> Features.clashesWithChangeFeed(diff.desired().properties(), name))
        .findFirst();
  }

  private static String feed(TableDiff diff, SetProperty set) {
    return "The change data feed reserves the name of "
        + column(diff, feedClash(diff).orElseThrow())
        + ". Rename or drop that column in this sync, and declare "
        + set.key()
        + " in the next.";
  }
}
