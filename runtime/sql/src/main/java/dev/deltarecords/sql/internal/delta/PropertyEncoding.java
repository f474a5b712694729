package dev.deltarecords.sql.internal.delta;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.engine.internal.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Keeps tags and keys in table properties, where there is no Unity Catalog to hold them. This is a
 * stored format, described in the manual.
 *
 * <p>Each tag and key is a property of its own, so that each action stays one statement and needs
 * to know nothing else of the table.
 */
final class PropertyEncoding {
  private static final int VERSION = 1;
  private static final String FORMAT = TableProperties.OWN_PREFIX + "format";
  static final String TAG = TableProperties.OWN_PREFIX + "tag.";
  private static final String COLUMN_TAG = TableProperties.OWN_PREFIX + "columnTag.";
  static final String PRIMARY_KEY = TableProperties.OWN_PREFIX + "primaryKey";
  static final String FOREIGN_KEY = TableProperties.OWN_PREFIX + "foreignKey.";

  private static final Set<String> KEY_FIELDS =
      Set.of("name", "columns", "rely", "references", "referenced_columns");

  private PropertyEncoding() {}

  /**
   * Returns a table's properties as a log stores them: its tags and keys included, and without
   * entries for columns that are gone.
   */
  static Map<String, String> encode(ObservedTable table) {
    Map<String, String> stored = new HashMap<>(table.properties());
    stored.keySet().removeIf(PropertyEncoding::isEntry);
    stored.remove(FORMAT);
    stored.putAll(tableTags(table.tags()));
    table.columns().forEach(column -> stored.putAll(columnTags(column.name(), column.tags())));
    table.primaryKey().ifPresent(key -> stored.putAll(encode(key)));
    table.foreignKeys().forEach(key -> stored.putAll(encode(key)));
    return stored;
  }

  /**
   * Returns the keys of the entries that another tool left behind when it removed their columns.
   */
  static List<String> orphans(ObservedTable table) {
    return table.properties().keySet().stream().filter(PropertyEncoding::isEntry).toList();
  }

  /** Returns properties to set, with the format's version if any of them is an entry. */
  static Map<String, String> versioned(Map<String, String> properties) {
    Map<String, String> versioned = new HashMap<>(properties);
    if (properties.keySet().stream().anyMatch(PropertyEncoding::isEntry)) {
      versioned.put(FORMAT, Integer.toString(VERSION));
    }
    return versioned;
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
    List<String> options =
        json.fields().keySet().stream().filter(field -> !KEY_FIELDS.contains(field)).toList();
    if (!options.isEmpty()) {
      String keyName =
          key.equals(PRIMARY_KEY) ? json.get("name").text() : key.substring(FOREIGN_KEY.length());
      table.unmodelled(
          new Unmodelled(Unmodelled.Kind.KEY, List.of(keyName), "it has the options " + options));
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

  static Map<String, String> encode(PrimaryKey key) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", key.name());
    json.put("columns", key.columns());
    return entry(PRIMARY_KEY, json, key.rely());
  }

  /** The catalog is left out, so that the folder reads the same under any catalog name. */
  static Map<String, String> encode(ForeignKey key) {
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
    return key.startsWith(TAG)
        || key.startsWith(COLUMN_TAG)
        || key.startsWith(FOREIGN_KEY)
        || key.equals(PRIMARY_KEY);
  }

  static String columnPrefix(String column) {
    return COLUMN_TAG + column.replace("%", "%25").replace(".", "%2E") + ".";
  }

  private static Map<String, String> prefixed(String prefix, Map<String, String> entries) {
    return entries.entrySet().stream()
        .collect(toMap(entry -> prefix + entry.getKey(), Map.Entry::getValue));
  }

  static Map<String, String> tableTags(Map<String, String> tags) {
    return prefixed(TAG, tags);
  }

  static Map<String, String> columnTags(String column, Map<String, String> tags) {
    return prefixed(columnPrefix(column), tags);
  }
}
