package dev.deltarecords.sql.internal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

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
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.engine.internal.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Keeps tags and keys in table properties, where there is no Unity Catalog to hold them. This is a
 * stored format, described in docs/formats.md.
 *
 * <p>Each tag and key is a property of its own, so that each action stays one statement and needs
 * to know nothing else of the table.
 */
public final class PropertyEncoding {
  private static final int VERSION = 1;
  private static final String FORMAT = TableProperties.OWN_PREFIX + "format";
  private static final String TAG = TableProperties.OWN_PREFIX + "tag.";
  private static final String COLUMN_TAG = TableProperties.OWN_PREFIX + "columnTag.";
  private static final String PRIMARY_KEY = TableProperties.OWN_PREFIX + "primaryKey";
  private static final String FOREIGN_KEY = TableProperties.OWN_PREFIX + "foreignKey.";

  private PropertyEncoding() {}

  /** Returns the property action that stands for a tag or key action; any other as it is. */
  public static Action lower(Action action) {
    if (action instanceof SetTableTags set) {
      return set(action.phase(), prefixed(TAG, set.tags()));
    }
    if (action instanceof UnsetTableTags unset) {
      return unset(action.phase(), TAG, unset.keys());
    }
    if (action instanceof SetColumnTags set) {
      return set(action.phase(), prefixed(columnPrefix(set.column()), set.tags()));
    }
    if (action instanceof UnsetColumnTags unset) {
      return unset(action.phase(), columnPrefix(unset.column()), unset.keys());
    }
    if (action instanceof SetPrimaryKey set) {
      return set(action.phase(), encode(set.key()));
    }
    if (action instanceof DropPrimaryKey) {
      return new UnsetProperties(action.phase(), List.of(PRIMARY_KEY));
    }
    if (action instanceof SetForeignKey set) {
      return set(action.phase(), encode(set.key()));
    }
    return action instanceof DropForeignKey drop
        ? unset(action.phase(), FOREIGN_KEY, List.of(drop.name()))
        : action;
  }

  /** Returns the properties to create a table with, its primary key among them. */
  public static Map<String, String> propertiesOf(CreateTable create) {
    Map<String, String> properties = new HashMap<>(create.properties());
    create
        .table()
        .primaryKey()
        .ifPresent(key -> properties.putAll(set(create.phase(), encode(key)).properties()));
    return Names.sorted(properties);
  }

  /** Returns the actions that carry tags across renames, and clear what other tools left behind. */
  static List<Action> bookkeeping(ActionPlan plan) {
    if (plan.observed().isEmpty()) {
      return List.of();
    }
    ObservedTable table = plan.observed().get();
    Map<String, String> copies = new HashMap<>();
    Map<String, String> originals = new HashMap<>();
    for (Action action : plan.actions()) {
      if (action instanceof RenameColumn rename && !rename.from().isNested()) {
        Map<String, String> tags = table.column(rename.from()).orElseThrow().tags();
        copies.putAll(prefixed(columnPrefix(rename.to()), tags));
        originals.putAll(prefixed(columnPrefix(rename.from().column()), tags));
      }
    }
    List<Action> actions = new ArrayList<>();
    // Left alone, these would attach themselves to a later column of the same name.
    List<String> orphans =
        table.properties().keySet().stream()
            .filter(key -> isEntry(key) && !copies.containsKey(key))
            .toList();
    if (!orphans.isEmpty()) {
      actions.add(new UnsetProperties(Phase.ENABLE_TABLE_FEATURE, orphans));
    }
    // Copy before the rename and remove after it, so that a failure in between loses no tag.
    if (!copies.isEmpty()) {
      actions.add(set(Phase.RENAME_COLUMN, copies));
      actions.add(
          new UnsetProperties(Phase.ADD_COLUMN, List.copyOf(Names.sorted(originals).keySet())));
    }
    return actions;
  }

  /**
   * Adds columns and properties to a table, turning the encoded properties into tags and keys. An
   * entry for a column that is gone stays a plain property.
   *
   * @throws IllegalArgumentException if an entry is malformed or of a newer format
   */
  static void decode(
      TableName name,
      List<Column> columns,
      Map<String, String> stored,
      ObservedTable.Builder table) {
    Map<String, String> rest = new HashMap<>(stored);
    String format = requireNonNullElse(rest.remove(FORMAT), "1");
    if (!format.equals(Integer.toString(VERSION))) {
      throw new IllegalArgumentException(
          "Its "
              + FORMAT
              + " is "
              + format
              + ", but this release reads only up to "
              + VERSION
              + ". Upgrade Delta Records.");
    }
    Map<String, Map<String, String>> tagsByPrefix = new HashMap<>();
    columns.forEach(column -> tagsByPrefix.put(columnPrefix(column.name()), new HashMap<>()));
    Predicate<List<String>> exist =
        names -> names.stream().allMatch(column -> tagsByPrefix.containsKey(columnPrefix(column)));
    rest.forEach(
        (key, value) -> {
          String prefix = key.substring(0, key.indexOf('.', COLUMN_TAG.length()) + 1);
          Map<String, String> columnTags = tagsByPrefix.get(prefix);
          if (key.startsWith(TAG)) {
            table.tag(key.substring(TAG.length()), value);
          } else if (columnTags != null) {
            columnTags.put(key.substring(prefix.length()), value);
          } else if (!decodeKey(name, key, value, exist, table)) {
            table.property(key, value);
          }
        });
    columns.forEach(
        column ->
            table.column(
                column.withTags(tagsByPrefix.getOrDefault(columnPrefix(column.name()), Map.of()))));
  }

  private static boolean decodeKey(
      TableName name,
      String key,
      String value,
      Predicate<List<String>> exist,
      ObservedTable.Builder table) {
    if (!key.equals(PRIMARY_KEY) && !key.startsWith(FOREIGN_KEY)) {
      return false;
    }
    Json json = Json.parse(value, "The property " + key);
    List<String> columns = json.get("columns").required().texts();
    boolean rely = json.get("rely").flagOr(false);
    if (!exist.test(columns)) {
      return false;
    }
    if (key.equals(PRIMARY_KEY)) {
      table.primaryKey(new PrimaryKey(json.get("name").text(), columns, rely));
    } else {
      TableName target =
          json.get("references").as(text -> TableName.parse(name.catalog() + "." + text));
      table.foreignKey(
          new ForeignKey(
              key.substring(FOREIGN_KEY.length()),
              columns,
              target,
              json.get("referenced_columns").required().texts(),
              rely));
    }
    return true;
  }

  private static Map<String, String> encode(PrimaryKey key) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", key.name());
    json.put("columns", key.columns());
    return entry(PRIMARY_KEY, json, key.rely());
  }

  /** The catalog is left out, so that the folder reads the same under any catalog name. */
  private static Map<String, String> encode(ForeignKey key) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("columns", key.columns());
    json.put("references", key.references().schema() + "." + key.references().table());
    json.put("referenced_columns", key.referencedColumns());
    return entry(FOREIGN_KEY + key.name(), json, key.rely());
  }

  private static Map<String, String> entry(String key, Map<String, Object> json, boolean rely) {
    if (rely) {
      json.put("rely", true);
    }
    return Map.of(key, Json.writeCompact(json));
  }

  private static boolean isEntry(String key) {
    return key.startsWith(COLUMN_TAG) || key.startsWith(FOREIGN_KEY) || key.equals(PRIMARY_KEY);
  }

  private static String columnPrefix(String column) {
    return COLUMN_TAG + column.replace("%", "%25").replace(".", "%2E") + ".";
  }

  private static Map<String, String> prefixed(String prefix, Map<String, String> entries) {
    return entries.entrySet().stream()
        .collect(toMap(entry -> prefix + entry.getKey(), Map.Entry::getValue));
  }

  private static SetProperties set(Phase phase, Map<String, String> entries) {
    Map<String, String> versioned = new HashMap<>(entries);
    versioned.put(FORMAT, Integer.toString(VERSION));
    return new SetProperties(phase, versioned);
  }

  private static UnsetProperties unset(Phase phase, String prefix, List<String> keys) {
    return new UnsetProperties(phase, keys.stream().map(key -> prefix + key).toList());
  }
}
