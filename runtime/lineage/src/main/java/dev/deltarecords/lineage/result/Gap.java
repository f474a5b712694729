package dev.deltarecords.lineage.result;

/**
 * A reason why a result may be missing lineage.
 *
 * @param kind the kind of reason
 * @param message what happened and what to do; it is also among the result's notes
 */
public record Gap(Kind kind, String message) {
  /** The kinds of reason. */
  public enum Kind {
    /** A table is read whose name is not in the dump. */
    UNNAMED_TABLE,
    /** The plan holds a node or command that the analyser does not know. */
    UNKNOWN_NODE,
    /** An expression refers to a column that nothing in the plan defines. */
    UNBOUND_ATTRIBUTE,
    /** The statement changes a table that the result cannot name. */
    LOST_TARGET,
    /** Spark left something else out of the dump, such as a view's column names. */
    LOST_DETAIL,
    /** The plan was dumped before analysis, so its columns are not tied to tables. */
    UNRESOLVED_PLAN
  }
}
