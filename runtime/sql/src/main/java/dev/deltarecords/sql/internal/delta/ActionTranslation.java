package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.AddColumnAfter;
import dev.deltarecords.domain.plan.AddColumns;
import dev.deltarecords.domain.plan.AlterClustering;
import dev.deltarecords.domain.plan.AlterColumnType;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropColumns;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns actions into edits of a Delta log. {@link Simulation} says what the table is to become, and
 * whatever differs from what it was is written. Only the actions that decide which stored values a
 * field has, such as a rename, need a translation of their own.
 */
final class ActionTranslation {
  private final DeltaEdits edits;

  /** The columns whose type changes, or anything inside it, by their final names. */
  private final Set<String> reshaped = new HashSet<>();

  private ActionTranslation(DeltaEdits edits) {
    this.edits = edits;
  }

  static void translate(
      TableName name, Optional<ObservedTable> start, List<Action> actions, DeltaEdits edits) {
    ObservedTable before = start.orElseGet(() -> ObservedTable.builder(name).build());
    ObservedTable after = Simulation.after(name, start, actions);
    ActionTranslation translation = new ActionTranslation(edits);
    translation.settings(before, after);
    List<Action> reshaping = new ArrayList<>();
    for (Action action : actions) {
      if (translation.reshape(action)) {
        reshaping.add(action);
      }
    }
    translation.attributes(
        List.of(), Simulation.after(name, start, reshaping).columns(), after.columns());
    after.columns().stream()
        .filter(column -> translation.reshaped.contains(column.name()))
        .forEach(translation::limits);
    if (!after.partitionedBy().equals(before.partitionedBy())) {
      edits.partitionBy(after.partitionedBy());
    }
    // The log names the keys by their physical names, so a rename leaves them as they are.
    if (actions.stream()
        .anyMatch(action -> action instanceof CreateTable || action instanceof AlterClustering)) {
      edits.clusterBy(after.clusteredBy());
    }
  }

  private void settings(ObservedTable before, ObservedTable after) {
    Map<String, String> was = configuration(before);
    Map<String, String> is = configuration(after);
    Set<String> removed = removed(was, is);
    PropertyEncoding.orphans(before).stream()
        .filter(key -> !is.containsKey(key))
        .forEach(removed::add);
    edits.configure(PropertyEncoding.versioned(changed(was, is)), removed);
    after.features().stream()
        .filter(feature -> !before.features().contains(feature))
        .forEach(edits::enableFeature);
    if (!after.comment().equals(before.comment())) {
      edits.describe(after.comment());
    }
  }

  private static Map<String, String> configuration(ObservedTable table) {
    Map<String, String> entries = PropertyEncoding.encode(table);
    table
        .checks()
        .forEach(
            (name, expression) -> entries.put(TableProperties.CHECK_PREFIX + name, expression));
    return entries;
  }

  /**
   * Makes the edits of an action that changes the schema's shape, and returns whether it is one.
   */
  private boolean reshape(Action action) {
    if (action instanceof CreateTable create) {
      create.table().columns().forEach(column -> add(ColumnPath.of(column.name()), column));
    } else if (action instanceof AddColumns add) {
      add.columns().forEach(added -> add(added.path(), added.column().withNullable(true)));
    } else if (action instanceof AddColumnAfter add) {
      add(ColumnPath.of(add.column().name()), add.column());
      edits.moveColumn(add.column().name(), add.after());
    } else if (action instanceof RenameColumn rename) {
      edits.renameField(rename.from(), rename.to());
      if (rename.from().isNested()) {
        reshaped.add(rename.from().column());
      }
    } else if (action instanceof AlterColumnType retype) {
      if (!(retype.to() instanceof CharType)) {
        edits.widen(retype.path(), retype.to());
      }
      reshaped.add(retype.path().column());
    } else if (action instanceof DropColumns drop) {
      drop.paths().forEach(edits::dropField);
      drop.paths().forEach(path -> reshaped.add(path.column()));
    } else {
      return false;
    }
    return true;
  }

  private void add(ColumnPath path, Column column) {
    edits.addField(path, column.type());
    reshaped.add(path.column());
    initialize(path, column);
  }

  private void limits(Column column) {
    boolean bounded = BoundedText.isIn(column.type());
    if (bounded) {
      removeCopiesInside(ColumnPath.of(column.name()), column);
    }
    edits.annotate(
        ColumnPath.of(column.name()),
        bounded ? Map.of(DeltaFields.BOUNDED_TYPE, BoundedText.copyOf(column.type())) : Map.of(),
        Set.of(DeltaFields.BOUNDED_TYPE));
  }

  /** A field that Spark added has a copy of its own, which would outvote the column's. */
  private void removeCopiesInside(ColumnPath path, Column column) {
    for (Column inner : column.inside()) {
      edits.annotate(path.child(inner.name()), Map.of(), Set.of(DeltaFields.BOUNDED_TYPE));
      removeCopiesInside(path.child(inner.name()), inner);
    }
  }

  private void initialize(ColumnPath path, Column column) {
    attributes(path, Column.of(column.name(), column.type()), column);
    column.inside().forEach(inner -> initialize(path.child(inner.name()), inner));
  }

  /** Writes what differs between two lists of columns that have the same shape. */
  private void attributes(List<String> parent, List<Column> before, List<Column> after) {
    for (int i = 0; i < after.size(); i++) {
      Column was = before.get(i);
      Column is = after.get(i);
      if (!was.equals(is)) {
        ColumnPath path =
            new ColumnPath(Stream.concat(parent.stream(), Stream.of(is.name())).toList());
        attributes(path, was, is);
        attributes(path.parts(), was.inside(), is.inside());
      }
    }
  }

  private void attributes(ColumnPath path, Column before, Column after) {
    if (before.nullable() != after.nullable()) {
      edits.setNullable(path, after.nullable());
    }
    Map<String, Object> was = DeltaFields.metadata(before);
    Map<String, Object> is = DeltaFields.metadata(after);
    if (!was.equals(is)) {
      edits.annotate(path, changed(was, is), removed(was, is));
    }
  }

  private static <V> Map<String, V> changed(Map<String, V> before, Map<String, V> after) {
    Map<String, V> changed = new LinkedHashMap<>(after);
    changed.entrySet().removeIf(before.entrySet()::contains);
    return changed;
  }

  private static Set<String> removed(Map<String, ?> before, Map<String, ?> after) {
    Set<String> removed = new HashSet<>(before.keySet());
    removed.removeAll(after.keySet());
    return removed;
  }
}
