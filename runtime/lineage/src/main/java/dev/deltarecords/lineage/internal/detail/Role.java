package dev.deltarecords.lineage.internal.detail;

/** How a source bears on an output column. The names are OpenLineage's subtypes. */
public enum Role {
  IDENTITY,
  TRANSFORMATION,
  AGGREGATION,
  CONDITIONAL,
  WINDOW,
  FILTER;

  /** Whether the output is made from the source's value, rather than only decided by it. */
  public boolean isDirect() {
    return compareTo(AGGREGATION) <= 0;
  }

  /**
   * Returns the role after a further step. The sum of {@code a + 1} aggregates {@code a}, and a
   * condition inside a sum is still a condition.
   */
  public Role then(Role outer) {
    return outer.isDirect() && compareTo(outer) > 0 ? this : outer;
  }
}
