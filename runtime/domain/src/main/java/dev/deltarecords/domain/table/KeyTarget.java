package dev.deltarecords.domain.table;

import java.util.List;
import java.util.Optional;

/**
 * What a foreign key needs to know of the table that it references.
 *
 * @param primaryKey the columns of the table's primary key, in key order; empty if it has none
 */
public record KeyTarget(List<Column> primaryKey) {
  /** Copies the columns. */
  public KeyTarget {
    primaryKey = List.copyOf(primaryKey);
  }

  /** Returns what a key needs to know of {@code table}. */
  public static KeyTarget of(Table table) {
    return new KeyTarget(
        table.primaryKey().stream()
            .flatMap(key -> key.columns().stream())
            .flatMap(name -> table.column(name).stream())
            .toList());
  }

  /** Finds a key column, ignoring case. */
  public Optional<Column> column(String name) {
    return ColumnLookup.find(primaryKey, name);
  }

  /** Whether the primary key is on exactly these columns, in any order and case. */
  public boolean isKey(List<String> columns) {
    return PrimaryKey.of(names()).isOn(columns);
  }

  List<String> names() {
    return primaryKey.stream().map(Column::name).toList();
  }
}
