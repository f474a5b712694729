package dev.deltarecords.lineage.result;

/** How a column is made. Its outermost operation decides. */
public enum TransformationType {
  /** A base column, at most renamed or cast. */
  IDENTITY,
  /** A computation that no other type covers. */
  EXPRESSION,
  /** An aggregate function or a pivoted value. */
  AGGREGATE,
  /** A window function. */
  WINDOW,
  /** A constant, a column of VALUES or of a range, or a column that is only declared. */
  LITERAL,
  /** A key of a grouping set, or the grouping id. */
  GROUPING,
  /** An output of a generator such as {@code explode}. */
  GENERATOR,
  /** A column of an enclosing query. */
  OUTER_REFERENCE
}
