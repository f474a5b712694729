package dev.deltarecords.lineage.result;

/**
 * A base column that a plan needs although its value does not reach the output.
 *
 * @param column the column
 * @param kind what it is needed for
 */
public record ColumnUse(SourceColumn column, Kind kind) {
  /** What a column is needed for. */
  public enum Kind {
    /** A join or MERGE condition, or the comparison that INTERSECT makes. */
    JOIN,
    /** WHERE, HAVING, the condition of a MERGE clause, or the comparison that EXCEPT makes. */
    FILTER,
    /** GROUP BY, DISTINCT or DISTRIBUTE BY. */
    GROUP_BY,
    /** ORDER BY or SORT BY. */
    SORT,
    /** Named or computed in an inner query or an unused CTE, and then discarded. */
    SELECT,
    /**
     * Listed by an inner query together with every other column, and then discarded. Spark expands
     * {@code *} before the dump is made, so this is either a star, which survives a drop of the
     * column, or a full list of names, which does not.
     */
    SELECT_ALL;

    /** Returns whether such a use picks, groups or orders rows, rather than being discarded. */
    public boolean affectsRows() {
      return this != SELECT && this != SELECT_ALL;
    }
  }
}
