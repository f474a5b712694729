package dev.deltarecords.engine.report;

/** How a table's run ended. The first that applies is reported. */
public enum TableStatus {
  FOREIGN_KEY_FAILED,
  READ_FAILED,
  PLANNING_FAILED,
  EXECUTION_FAILED,
  /** The table is absent, and its declaration may not create it. */
  DEFERRED,
  SUCCESS
}
