package dev.deltarecords.domain.table;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.Optional;

/**
 * Where in a declaration a {@link Problem} lies.
 *
 * <p><b>Advanced:</b> the processor uses this to point at source code. Later releases add parts.
 *
 * @param index which column, foreign key, CHECK or grant, counted from 0 in the order added; else
 *     -1
 * @param path for a part of a column, the column or the field inside it
 * @param entry which entry of a list, counted from 0; -1 for the list as a whole, or no list
 * @param key which tag or property; else empty
 */
public record Site(Part part, int index, Optional<ColumnPath> path, int entry, String key) {
  /** The parts of a declaration. */
  public enum Part {
    CATALOG,
    SCHEMA,
    TABLE_NAME,
    /** The table as a whole. */
    TABLE,
    REVISION,
    LOCATION,
    /** A table tag, by key; no key means all of them. */
    TABLE_TAG,
    PROPERTY_KEY,
    PROPERTY_VALUE,
    ABSENT_PROPERTY,
    DROPPED,
    PARTITIONED_BY,
    CLUSTERED_BY,
    CLUSTER_BY_AUTO,
    COLUMN_NAME,
    COLUMN_TYPE,
    COLUMN_NULLABILITY,
    /** A column tag, by key; no key means all of them. */
    COLUMN_TAG,
    RENAMED_FROM,
    DEFAULT_VALUE,
    GENERATED_AS,
    IDENTITY,
    PRIMARY_KEY_NAME,
    PRIMARY_KEY_COLUMNS,
    FOREIGN_KEY_NAME,
    FOREIGN_KEY_COLUMNS,
    FOREIGN_KEY_TARGET,
    FOREIGN_KEY_REFERENCED_COLUMNS,
    CHECK_NAME,
    CHECK_EXPRESSION,
    TABLE_COMMENT,
    COLUMN_COMMENT,
    BACKFILL,
    CONVERTED_FROM,
    CONVERTED_BY,
    TIGHTENED,
    TABLE_RENAMED_FROM,
    SCHEMA_COMMENT,
    /** A column's mask; an entry is one of its columns. */
    MASK,
    /** The row filter; an entry is one of its columns. */
    ROW_FILTER,
    GRANT
  }

  static Site of(Part part) {
    return of(part, -1);
  }

  static Site of(Part part, int index) {
    return new Site(part, index, Optional.empty(), -1, "");
  }

  static Site of(Part part, int index, ColumnPath path) {
    return new Site(part, index, Optional.of(path), -1, "");
  }

  Site atEntry(int position) {
    return new Site(part, index, path, position, key);
  }

  Site atKey(String name) {
    return new Site(part, index, path, entry, name);
  }
}
