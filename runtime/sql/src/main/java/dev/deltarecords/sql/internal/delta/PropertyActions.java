package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.internal.Names;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.DropForeignKey;
import dev.deltarecords.domain.plan.DropPrimaryKey;
import dev.deltarecords.domain.plan.Phase;
import dev.deltarecords.domain.plan.RenameColumn;
import dev.deltarecords.domain.plan.SetColumnTags;
import dev.deltarecords.domain.plan.SetForeignKey;
import dev.deltarecords.domain.plan.SetPrimaryKey;
import dev.deltarecords.domain.plan.SetProperties;
import dev.deltarecords.domain.plan.SetTableTags;
import dev.deltarecords.domain.plan.UnsetColumnTags;
import dev.deltarecords.domain.plan.UnsetProperties;
import dev.deltarecords.domain.plan.UnsetTableTags;
import dev.deltarecords.domain.table.ObservedTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns actions on tags and keys into actions on the properties that hold them. */
public final class PropertyActions {
  private PropertyActions() {}

  /**
   * Returns the property action that takes the place of a tag or key action; any other as it is.
   */
  public static Action standingFor(Action action) {
    Map<String, String> entries = entriesSetBy(action);
    if (!entries.isEmpty()) {
      return new SetProperties(action.phase(), PropertyEncoding.versioned(entries));
    }
    List<String> keys = entriesRemovedBy(action);
    return keys.isEmpty() ? action : new UnsetProperties(action.phase(), keys);
  }

  private static Map<String, String> entriesSetBy(Action action) {
    if (action instanceof SetTableTags set) {
      return PropertyEncoding.tableTags(set.tags());
    } else if (action instanceof SetColumnTags set) {
      return PropertyEncoding.columnTags(set.column(), set.tags());
    } else if (action instanceof SetPrimaryKey set) {
      return PropertyEncoding.encode(set.key());
    }
    return action instanceof SetForeignKey set ? PropertyEncoding.encode(set.key()) : Map.of();
  }

  private static List<String> entriesRemovedBy(Action action) {
    if (action instanceof UnsetTableTags unset) {
      return unset.keys().stream().map(PropertyEncoding.TAG::concat).toList();
    } else if (action instanceof UnsetColumnTags unset) {
      return unset.keys().stream()
          .map(PropertyEncoding.columnPrefix(unset.column())::concat)
          .toList();
    } else if (action instanceof DropPrimaryKey) {
      return List.of(PropertyEncoding.PRIMARY_KEY);
    }
    return action instanceof DropForeignKey drop
        ? List.of(PropertyEncoding.FOREIGN_KEY + drop.name())
        : List.of();
  }

  /** Returns the properties to create a table with, its primary key among them. */
  public static Map<String, String> propertiesOf(CreateTable create) {
    Map<String, String> properties = new HashMap<>(create.properties());
    create.table().primaryKey().ifPresent(key -> properties.putAll(PropertyEncoding.encode(key)));
    return Names.sorted(PropertyEncoding.versioned(properties));
  }

  /** Returns the actions that carry tags across renames, and clear what other tools left behind. */
  public static List<Action> bookkeeping(ActionPlan plan) {
    if (plan.observed().isEmpty()) {
      return List.of();
    }
    ObservedTable table = plan.observed().get();
    Map<String, String> copies = new HashMap<>();
    Map<String, String> originals = new HashMap<>();
    for (Action action : plan.actions()) {
      if (action instanceof RenameColumn rename && !rename.from().isNested()) {
        Map<String, String> tags = table.column(rename.from()).orElseThrow().tags();
        copies.putAll(PropertyEncoding.columnTags(rename.to(), tags));
        originals.putAll(PropertyEncoding.columnTags(rename.from().column(), tags));
      }
    }
    List<Action> actions = new ArrayList<>();
    // Left alone, these would attach themselves to a later column of the same name.
    List<String> orphans =
        PropertyEncoding.orphans(table).stream().filter(key -> !copies.containsKey(key)).toList();
    if (!orphans.isEmpty()) {
      actions.add(new UnsetProperties(Phase.BOOKKEEPING_FIRST, orphans));
    }
    // Copy before the rename and remove after it, so that a failure in between loses no tag.
    if (!copies.isEmpty()) {
      actions.add(
          new SetProperties(Phase.BOOKKEEPING_BEFORE_RENAME, PropertyEncoding.versioned(copies)));
      actions.add(
          new UnsetProperties(
              Phase.BOOKKEEPING_AFTER_RENAME, List.copyOf(Names.sorted(originals).keySet())));
    }
    return actions;
  }
}
