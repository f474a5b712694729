package dev.deltarecords.spark;

import java.util.List;

/**
 * A reason why a job depends on a column, or on a field inside one.
 *
 * @param path the steps to it, in which an array's is {@code element}, and a map's are {@code key}
 *     and {@code value}
 * @param written whether the job writes it, rather than reads it
 */
record Need(String table, List<String> path, Reason reason, boolean written) {
  /** The names are stored in recorded jobs. */
  enum Reason {
    /** The job spells out its name. */
    NAME,
    /** A star, or the struct that holds it, brings it into a result. */
    RESULT,
    /** The job counts on the number and order of columns, as a union does. */
    POSITION,
    /** The job compares whole rows. */
    COMPARED,
    /** The job acts on a column of this name if there is one, as drop and a star in a MERGE do. */
    MATCHED
  }
}
