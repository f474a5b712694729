package dev.deltarecords.domain.table;

/** How much of a table its declaration may change. */
public enum TableScope {
  /** Nothing: another team's table, which is only verified. */
  REFERENCE,
  /** Table and column tags. */
  TAGS,
  /** Tags and comments. */
  ANNOTATIONS,
  /** Tags, comments, keys, masks, the row filter and grants. */
  METADATA,
  /** Everything. */
  FULL;

  /** Returns the narrowest scope that manages an aspect. */
  public static TableScope managing(Aspect aspect) {
    return switch (aspect) {
      case TABLE_TAGS, COLUMN_TAGS -> TAGS;
      case TABLE_COMMENT, COLUMN_COMMENTS -> ANNOTATIONS;
      case PRIMARY_KEY, FOREIGN_KEYS, COLUMN_MASKS, ROW_FILTER, GRANTS -> METADATA;
      default -> FULL;
    };
  }

  /** Whether a declaration of this scope may change an aspect. */
  public boolean manages(Aspect aspect) {
    return compareTo(managing(aspect)) >= 0;
  }
}
