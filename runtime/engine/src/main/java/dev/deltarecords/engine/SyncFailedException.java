package dev.deltarecords.engine;

import dev.deltarecords.engine.report.SyncReport;

/** Thrown at the end of a run in which a table failed. Other tables may have been changed. */
public final class SyncFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient SyncReport report;

  SyncFailedException(String message, SyncReport report) {
    super(message);
    this.report = report;
  }

  /** Returns what happened to every table. */
  public SyncReport report() {
    return report;
  }
}
