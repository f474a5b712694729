package dev.deltarecords.domain.plan;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.domain.plan.Batching.Step;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Places the statements that remove tags. A policy of the catalog may hide data by its tag, so a
 * removal can expose it.
 */
final class ExposureOrder {
  private ExposureOrder() {}

  static boolean setsPolicy(Object change) {
    return change instanceof SetMask || change instanceof SetRowFilter;
  }

  /**
   * Unsets a dropped column's tags directly before its drop. Other tags go once whatever may take
   * their place is set, and whatever they may have hidden is dropped.
   */
  static List<Step> arrange(List<Step> steps) {
    List<Action> actions = steps.stream().map(Step::action).toList();
    Set<ColumnPath> dropped = dropped(actions);
    boolean hidesLater = !dropped.isEmpty() || actions.stream().anyMatch(ExposureOrder::setsPolicy);
    boolean tagsColumns = actions.stream().anyMatch(SetColumnTags.class::isInstance);
    List<Step> arranged = new ArrayList<>();
    for (Step step : steps) {
      Action action = step.action();
      if (action instanceof DropColumns drop) {
        steps.stream()
            .filter(other -> untags(other.action(), drop.paths()))
            .forEach(unset -> arranged.add(unset.in(Phase.DROP_COLUMN)));
      }
      if (!untags(action, dropped)) {
        boolean waits =
            action instanceof UnsetTableTags
                ? hidesLater || tagsColumns
                : hidesLater && action instanceof UnsetColumnTags;
        arranged.add(waits ? step.in(Phase.DROP_MASK) : step);
      }
    }
    return arranged;
  }

  /**
   * Splits each drop so that no other statement comes between a column's untagging and its drop.
   */
  static List<Step> pair(List<Step> steps) {
    List<Step> paired = new ArrayList<>();
    for (Step step : steps) {
      if (!(step.action() instanceof DropColumns drop)) {
        paired.add(step);
        continue;
      }
      int first = paired.size();
      while (first > 0 && untags(paired.get(first - 1).action(), drop.paths())) {
        first--;
      }
      List<ColumnPath> paths = new ArrayList<>(drop.paths());
      List<Change> changes = new ArrayList<>(step.changes());
      // The last of them shares its statement with the columns that have no tags.
      for (int at = first; at < paired.size() - 1; at += 2) {
        int index = paths.indexOf(ColumnPath.of(paired.get(at).action().subject()));
        paired.add(
            at + 1,
            new Step(
                new DropColumns(List.of(paths.remove(index))), List.of(changes.remove(index))));
      }
      paired.add(new Step(new DropColumns(paths), List.copyOf(changes)));
    }
    return paired;
  }

  /** Returns the actions that remove the tags of columns which the plan drops. */
  static List<UnsetColumnTags> untagging(List<Action> actions) {
    Set<ColumnPath> dropped = dropped(actions);
    return actions.stream()
        .filter(action -> untags(action, dropped))
        .map(UnsetColumnTags.class::cast)
        .toList();
  }

  /**
   * Returns the action that gives a column back the tags that it has lost, if it is still there.
   */
  static Optional<Step> restoring(UnsetColumnTags unset, ObservedTable before, ObservedTable now) {
    Optional<Column> column = now.column(unset.column());
    if (column.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> lost = new HashMap<>(before.column(unset.column()).orElseThrow().tags());
    lost.keySet().removeAll(column.get().tags().keySet());
    return lost.isEmpty()
        ? Optional.empty()
        : Optional.of(new Step(new SetColumnTags(unset.column(), lost), List.of()));
  }

  private static Set<ColumnPath> dropped(List<Action> actions) {
    return actions.stream()
        .filter(DropColumns.class::isInstance)
        .flatMap(action -> ((DropColumns) action).paths().stream())
        .collect(toSet());
  }

  private static boolean untags(Action action, Collection<ColumnPath> columns) {
    return action instanceof UnsetColumnTags unset
        && columns.contains(ColumnPath.of(unset.column()));
  }
}
