package dev.deltarecords.impact;

import dev.deltarecords.domain.type.ColumnPath;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A reason why a job depends on a column, or on a field inside one.
 *
 * @param table the table's name, as in {@link ColumnName}
 * @param withInside whether this also stands for everything inside the path
 * @param place the line of SQL or code; empty if it is not known
 */
record Need(
    String job,
    String table,
    ColumnPath path,
    boolean withInside,
    Reason reason,
    boolean written,
    String place) {
  /** The names are stored in recorded jobs. */
  enum Reason {
    /** The job spells out its name. */
    NAME,
    /** A star, or the struct that holds it, brings it into a result. */
    RESULT,
    /** The job counts on the number and order of columns. */
    POSITION,
    /** The job compares whole rows. */
    COMPARED,
    /** The job acts on a column of this name if there is one, as drop and a star in a MERGE do. */
    MATCHED
  }

  ColumnName column() {
    return new ColumnName(table, path.column());
  }

  Need withTable(String other) {
    return new Need(job, other, path, withInside, reason, written, place);
  }

  boolean concerns(ColumnPath changed) {
    return changed.startsWith(path) && (withInside || path.startsWith(changed));
  }

  /** Whether the job fails after a change to this path, or gets other values. */
  boolean isBrokenBy(ColumnChange.Kind change) {
    return switch (change) {
      case DROP -> reason != Reason.MATCHED;
      case RENAME -> reason != Reason.POSITION && reason != Reason.COMPARED;
      case CONVERT -> true;
      case RETYPE, ADD -> false;
    };
  }

  /**
   * Returns the place of the first of these that has one, and before others one that has the name.
   */
  static String bestPlace(Stream<Need> needs) {
    return needs
        .filter(need -> !need.place.isEmpty())
        .min(Comparator.comparing(Need::reason))
        .map(Need::place)
        .orElse("");
  }
}
