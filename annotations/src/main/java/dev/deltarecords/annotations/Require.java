package dev.deltarecords.annotations;

/** A house rule for {@link DeltaSchema#require()}. A table that breaks it does not compile. */
public enum Require {
  /** Every table has a comment. */
  TABLE_COMMENT,
  /** Every top-level column has a comment. */
  COLUMN_COMMENTS,
  /** Every table has a primary key. */
  PRIMARY_KEY
}
