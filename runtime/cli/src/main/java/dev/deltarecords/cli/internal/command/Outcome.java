package dev.deltarecords.cli.internal.command;

import dev.deltarecords.engine.report.SyncReport;

/** How a command ended. */
public enum Outcome {
  FINE(0),
  FAILED(1),
  BAD_USAGE(2),
  CHANGES_PENDING(3);

  private final int exitStatus;

  Outcome(int exitStatus) {
    this.exitStatus = exitStatus;
  }

  /** Returns the status that the process exits with. */
  public int exitStatus() {
    return exitStatus;
  }

  static Outcome of(SyncReport report) {
    return report.hasFailures() ? FAILED : FINE;
  }
}
