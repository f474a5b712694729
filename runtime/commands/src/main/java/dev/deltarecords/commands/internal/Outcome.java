package dev.deltarecords.commands.internal;

import dev.deltarecords.engine.report.SyncReport;

/** How a command ended. */
public enum Outcome {
  FINE(0),
  FAILED(1),
  BAD_USAGE(2),
  CHANGES_PENDING(3),
  /** A bug in Delta Records. Scripts see it as any other failure. */
  INTERNAL_ERROR(1);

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
