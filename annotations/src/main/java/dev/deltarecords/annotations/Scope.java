package dev.deltarecords.annotations;

/**
 * Which aspects of a table a sync may change. Except under {@link #REFERENCE}, the record describes
 * the whole table, and a difference outside the scope fails the sync of that table.
 */
public enum Scope {
  /** Nothing: another team's table, with only the columns that matter here. It is verified. */
  REFERENCE,
  /** The tags of the table and its columns. */
  TAGS,
  /** Tags and comments. */
  ANNOTATIONS,
  /** Tags, comments, primary and foreign keys, masks, the row filter and grants. */
  METADATA,
  /** Everything, including the table's existence, columns, properties and layout. */
  FULL
}
