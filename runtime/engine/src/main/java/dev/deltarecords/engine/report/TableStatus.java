package dev.deltarecords.engine.report;

/** How a table's run ended. The first that applies is reported. */
public enum TableStatus {
  /** A foreign key cannot be made, or its target failed or was deferred. */
  FOREIGN_KEY_FAILED,
  /** The live table could not be read. */
  READ_FAILED,
  /** A rule refused the diff, or verification failed. */
  PLANNING_FAILED,
  /** A statement failed, or its outcome is unknown. */
  EXECUTION_FAILED,
  /** The table is absent, and its declaration may not create it. */
  DEFERRED,
  /** Nothing failed. There may have been nothing to do. */
  SUCCESS
}
