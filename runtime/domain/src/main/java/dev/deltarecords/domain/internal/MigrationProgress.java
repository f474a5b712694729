package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far a migration has come, as a table's properties say. This is a stored format, described in
 * the manual. Each fact is a property of its own, so that two syncs never overwrite each other's.
 */
public record MigrationProgress(ObservedTable table) {
  /**
   * The value of a fill's entry if the sync adds the column, so that a null in it means "not yet
   * filled".
   */
  public static final String NEW = "new";

  /** The value of a fill's entry if the column was there before. */
  public static final String NULLS = "nulls";

  private static final String FILL = TableProperties.MIGRATION_PREFIX + "fill.";
  private static final String ASIDE = TableProperties.MIGRATION_PREFIX + "aside.";

  /** Returns the key that says that a column is being filled. */
  public static String fillKey(String column) {
    return FILL + column;
  }

  /** Returns the key that holds the original name of a column or field that is set aside. */
  public static String asideKey(ColumnPath aside) {
    return ASIDE + aside;
  }

  /** Returns each column that is being filled, with {@link #NEW} or {@link #NULLS}. */
  public Map<String, String> fills() {
    return entries(FILL);
  }

  /** Returns the original name of all that is set aside, or about to be, by its dotted path. */
  public Map<String, String> asides() {
    return entries(ASIDE);
  }

  /** Returns the original name of a column or field, if it is one that is set aside. */
  public Optional<String> originalOf(ColumnPath path) {
    return Optional.ofNullable(table.properties().get(asideKey(path)));
  }

  /** Whether a sync has added this live column, and may not have filled it. */
  public boolean isUnfilled(Column column) {
    return column.nullable() && NEW.equals(table.properties().get(fillKey(column.name())));
  }

  /** Returns the columns that may still lack values, by the names that records know. */
  public List<String> unfinishedColumns() {
    if (table.properties().keySet().stream()
        .noneMatch(key -> key.startsWith(TableProperties.MIGRATION_PREFIX))) {
      return List.of();
    }
    return table.columns().stream()
        .flatMap(
            column ->
                isUnfilled(column)
                    ? Stream.of(column.name())
                    : originalOf(ColumnPath.of(column.name())).stream())
        .toList();
  }

  private Map<String, String> entries(String prefix) {
    Map<String, String> entries = new LinkedHashMap<>();
    table
        .properties()
        .forEach(
            (key, value) -> {
              if (key.startsWith(prefix)) {
                entries.put(key.substring(prefix.length()), value);
              }
            });
    return entries;
  }
}
