package dev.deltarecords.lineage.result;

/**
 * A top-level column of a base table.
 *
 * @param table the table
 * @param column the column's name
 */
public record SourceColumn(TableName table, String column) implements ColumnInput {
  /** Returns the table's and the column's names joined by a dot. */
  public String fqn() {
    return table.fqn() + "." + column;
  }

  @Override
  public String toString() {
    return fqn();
  }
}
