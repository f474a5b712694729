package dev.deltarecords.impact;

import dev.deltarecords.domain.internal.Names;
import java.util.Comparator;

/**
 * A top-level column, in lowercase, since Spark resolves names without regard to case.
 *
 * @param table the table's dotted name, as far as it is known
 */
public record ColumnName(String table, String column) implements Comparable<ColumnName> {
  /** The order of every list of jobs, tables and columns. */
  static final Comparator<String> NAME_ORDER = Names.ORDER;

  /** Lowercases the names. */
  public ColumnName {
    table = Names.lower(table);
    column = Names.lower(column);
  }

  @Override
  public int compareTo(ColumnName other) {
    int byTable = NAME_ORDER.compare(table, other.table);
    return byTable != 0 ? byTable : NAME_ORDER.compare(column, other.column);
  }

  @Override
  public String toString() {
    return table + "." + column;
  }
}
