package dev.deltarecords.engine;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.TableRun;

/**
 * Follows a run's progress. Calls come one at a time, but not always from the same thread. An
 * exception from a listener is logged and does not stop the run.
 */
public interface SyncListener {
  /** Reading starts, of this many tables. */
  default void readingStarted(int tables) {}

  /** A table was read, or could not be. */
  default void tableRead(TableName name) {}

  /** Writing starts, to at most this many tables. */
  default void writingStarted(int tables) {}

  /** A statement was applied. */
  default void statementApplied(TableName name, String sql) {}

  /** A declared table's outcome is final. */
  default void tableFinished(TableRun run) {}
}
