package dev.deltarecords.domain.table;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.List;

/**
 * Something that a live table has and no declaration can say. A sync keeps it, and refuses only the
 * changes that would harm it.
 *
 * <p><b>Advanced:</b> backends report these, and the built-in rules read them.
 *
 * @param subject the path of a column or field, or else the name of a key or a feature
 */
public record Unmodelled(Kind kind, List<String> subject, String detail) {
  /** What it is. Later releases add kinds. */
  public enum Kind {
    /** A column's text compares by the collation that the detail names. */
    COLLATION,
    /** A column carries an old form of CHECK constraint, whose expression is the detail. */
    INVARIANT,
    /** Column mapping is off, yet a column still has a physical name or an id. */
    STALE_MAPPING,
    /** The metadata uses a feature that the protocol lacks. Delta adds it with the next change. */
    DORMANT_FEATURE,
    /** The backend can read a table that has this feature, but cannot write it. */
    READ_ONLY_FEATURE,
    /** A key has an option or a target that the detail describes, such as {@code TIMESERIES}. */
    KEY,
    /** A column has limits on its text that cannot be read. The detail is its type, as stored. */
    TEXT_LIMITS,

    /** The table is at its location, but not yet in the catalog. The subject is its name. */
    UNREGISTERED,
    /** A column has a mask whose function or arguments cannot be read or declared. */
    MASK,
    /** The same of a row filter. The subject is the table's name. */
    ROW_FILTER,
    /** The grants could not be read. The subject is the table's name, and the detail says why. */
    UNREAD_GRANTS
  }

  /** Copies the subject, which must not be empty. */
  public Unmodelled {
    subject = new ColumnPath(subject).parts();
  }

  /** Returns the subject's parts, joined by dots. */
  public String name() {
    return String.join(".", subject);
  }
}
