package dev.deltarecords.testkit;

import java.util.EnumSet;
import java.util.Set;

/**
 * Something that a backend may lack. The suite then checks that it is refused at plan time, with
 * rule {@code NotSupportedByBackend}, and that the table stays as it was.
 *
 * <p>Later releases add capabilities. The suite skips their tests until a contract test lists them
 * in {@code capabilitiesToTest()}, so an upgrade does not fail it.
 */
public enum Capability {
  /** Table and column tags. */
  TAGS,
  /** Primary and foreign keys. */
  KEYS,
  /** Renaming and dropping columns. */
  RENAME_AND_DROP,
  TYPE_WIDENING,
  /** Changes inside structs, arrays and maps. */
  NESTED_CHANGES,
  CLUSTERING,
  CLUSTER_BY_AUTO,
  /** CHECK constraints on a new table. */
  CHECKS,
  /** Adding or changing a CHECK on a table that may have rows. */
  CHECKS_ON_EXISTING_TABLES,
  COLUMN_DEFAULTS,
  /** Generated and identity columns. */
  COMPUTED_COLUMNS,
  EXTERNAL_LOCATIONS,
  /** Listing a schema. A backend that lacks it throws {@code ReadException}. */
  LISTING,
  // The first release ends here. New constants go last.
  /**
   * Reading back whether a key is {@code RELY}. A backend that lacks it never sees a change of
   * that.
   */
  RELY,
  /** {@code CHAR} and {@code VARCHAR}. */
  TEXT_LIMITS,
  /** Appending and reading rows. A backend that lacks it throws {@code RowException}. */
  ROWS,
  /** {@code Rows.appendOnce}. A backend that lacks it throws {@code RowException}. */
  APPEND_ONCE,
  /**
   * Backfills, conversions and tightening, each tried on the rows first. It needs {@link #ROWS}.
   */
  MIGRATIONS,
  /** {@code renamedFrom} on a table. It needs {@link #LISTING}. */
  TABLE_RENAMES,
  /** The type {@code VARIANT}. The suite assumes it unless a backend says that it lacks it. */
  VARIANT,
  /** Column masks, row filters and grants. */
  GOVERNANCE;

  static Set<Capability> firstRelease() {
    return EnumSet.range(TAGS, LISTING);
  }
}
