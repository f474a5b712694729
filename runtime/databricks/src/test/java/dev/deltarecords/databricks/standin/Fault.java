package dev.deltarecords.databricks.standin;

/** What can go wrong with one statement on its way to a warehouse and back. */
public enum Fault {
  /** HTTP 429; the statement is not run. */
  RATE_LIMITED,
  /** HTTP 503; the statement is not run. */
  UNAVAILABLE,
  /** HTTP 401, with a body that repeats the token; the statement is not run. */
  UNAUTHORIZED,
  /** The statement is run, and the poll for its result gets HTTP 401. */
  UNAUTHORIZED_AFTER_RUNNING,
  /** The connection is dropped, and the statement is not run. */
  DROPPED,
  /** The statement is run, and then the connection is dropped. */
  DROPPED_AFTER_RUNNING,
  /** The statement waits for ever, and is not run. */
  STALLED,
  /** The statement is run, but is reported as running for ever. */
  STALLED_AFTER_RUNNING,
  /** The answer loses its last row, and is marked as truncated. */
  TRUNCATED,
  /** The answer loses its last row, which the manifest still counts. */
  ROW_MISSING
}
