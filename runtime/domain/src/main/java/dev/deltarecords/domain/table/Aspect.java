package dev.deltarecords.domain.table;

import dev.deltarecords.domain.internal.Names;

/** A part of a table that a declaration may or may not manage. */
public enum Aspect {
  TABLE_EXISTENCE,
  COLUMN_STRUCTURE,
  COLUMN_COMMENTS,
  COLUMN_TAGS,
  TABLE_COMMENT,
  TABLE_TAGS,
  PROPERTIES,
  PARTITIONING,
  CLUSTERING,
  PRIMARY_KEY,
  FOREIGN_KEYS,
  CHECK_CONSTRAINTS,
  LOCATION,
  COLUMN_MASKS,
  ROW_FILTER,
  GRANTS;

  /** Returns the name used in reports, such as {@code column structure}. */
  public String label() {
    return Names.lower(name()).replace('_', ' ');
  }
}
