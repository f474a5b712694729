package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;

/** The stages of a plan, in the order in which they run. Later releases add stages anywhere. */
public enum Phase {
  CREATE_TABLE(Aspect.TABLE_EXISTENCE),
  REGISTER_TABLE(Aspect.TABLE_EXISTENCE),
  /**
   * First, so that an older application leaves a half-changed table alone. The progress of a
   * migration goes with it.
   */
  STORE_REVISION(Aspect.PROPERTIES),
  /** Whatever hides data comes before whatever may show more. */
  REVOKE(Aspect.GRANTS),
  /** Before the rename, so that no table has a new name and no record of the old one. */
  STORE_FORMER_NAME(Aspect.PROPERTIES),
  RENAME_TABLE(Aspect.TABLE_EXISTENCE),
  /** A backend clears records of its own that no longer describe the table. */
  BOOKKEEPING_FIRST(Aspect.PROPERTIES),
  ENABLE_TABLE_FEATURE(Aspect.COLUMN_STRUCTURE),
  SET_PROPERTY(Aspect.PROPERTIES),
  UNSET_PROPERTY(Aspect.PROPERTIES),
  SET_TABLE_TAG(Aspect.TABLE_TAGS),
  UNSET_TABLE_TAG(Aspect.TABLE_TAGS),
  DROP_FOREIGN_KEY(Aspect.FOREIGN_KEYS),
  DROP_PRIMARY_KEY(Aspect.PRIMARY_KEY),
  /** Drops the CHECKs that would stop a rename, a change of type, a mask or a row filter. */
  DROP_BLOCKING_CHECK(Aspect.CHECK_CONSTRAINTS),
  /** A backend copies its records of a column to the new name. */
  BOOKKEEPING_BEFORE_RENAME(Aspect.PROPERTIES),
  RENAME_COLUMN(Aspect.COLUMN_STRUCTURE),
  /** A backend removes its records under the old name. */
  BOOKKEEPING_AFTER_RENAME(Aspect.PROPERTIES),
  ADD_COLUMN(Aspect.COLUMN_STRUCTURE),
  ALTER_COLUMN_TYPE(Aspect.COLUMN_STRUCTURE),
  /** As soon as the columns have their names and types. */
  ADD_MASK(Aspect.COLUMN_MASKS),
  ADD_ROW_FILTER(Aspect.ROW_FILTER),
  SET_COLUMN_DEFAULT(Aspect.COLUMN_STRUCTURE),
  SET_STATS_COLUMNS(Aspect.PROPERTIES),
  ALTER_CLUSTERING(Aspect.CLUSTERING),
  SET_COLUMN_TAG(Aspect.COLUMN_TAGS),
  /** The new mask may show more than the old, so it follows all that only hides. */
  REPLACE_MASK(Aspect.COLUMN_MASKS),
  /** After the tags, which may decide who sees the values. */
  FILL_COLUMNS(Aspect.COLUMN_STRUCTURE),
  /** Before any drop, since a null that slips in has to be filled from the same sources. */
  TIGHTEN_COLUMN(Aspect.COLUMN_STRUCTURE),
  UNSET_COLUMN_TAG(Aspect.COLUMN_TAGS),
  /** Existing rows may fail a CHECK, so this comes before anything is dropped. */
  ADD_CHECK(Aspect.CHECK_CONSTRAINTS),
  DROP_CHECK(Aspect.CHECK_CONSTRAINTS),
  /** Before any drop, since an unfinished fill needs its sources. */
  FINISH_FILLS(Aspect.PROPERTIES),
  DROP_COLUMN(Aspect.COLUMN_STRUCTURE),
  FORGET_ASIDE_COLUMNS(Aspect.PROPERTIES),
  SET_COLUMN_COMMENT(Aspect.COLUMN_COMMENTS),
  SET_TABLE_COMMENT(Aspect.TABLE_COMMENT),
  SET_COLUMN_NULLABILITY(Aspect.COLUMN_STRUCTURE),
  SET_PRIMARY_KEY(Aspect.PRIMARY_KEY),
  SET_FOREIGN_KEY(Aspect.FOREIGN_KEYS),
  /**
   * Fills the rows that other writers have added since the fill, where NOT NULL does not stop them.
   */
  FILL_LATE_ROWS(Aspect.COLUMN_STRUCTURE),
  /** After the drops, or the rows that it lets through would show the dropped columns. */
  REPLACE_ROW_FILTER(Aspect.ROW_FILTER),
  DROP_MASK(Aspect.COLUMN_MASKS),
  DROP_ROW_FILTER(Aspect.ROW_FILTER),
  /** Runs once every table of the cycle has been through the other phases. */
  SET_CYCLIC_FOREIGN_KEY(Aspect.FOREIGN_KEYS),
  /** Last, so that a new reader sees only the finished table. */
  GRANT(Aspect.GRANTS);

  private final Aspect aspect;

  Phase(Aspect aspect) {
    this.aspect = aspect;
  }

  Aspect aspect() {
    return aspect;
  }
}
