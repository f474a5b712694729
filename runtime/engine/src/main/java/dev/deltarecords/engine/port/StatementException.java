package dev.deltarecords.engine.port;

/** A statement did not certainly succeed. The message goes into reports. */
public final class StatementException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What became of the statement. */
  public enum Outcome {
    /** It was refused and changed nothing. */
    REJECTED,
    /** It changed nothing, because the table is no longer as it was read. */
    LOST_RACE,
    /** It may have been applied, or may still be. */
    UNKNOWN
  }

  private final Outcome outcome;

  /** Takes a message that gives the cause and the remedy. */
  public StatementException(Outcome outcome, String message) {
    super(message);
    this.outcome = outcome;
  }

  /** Wraps the backend's own exception, whose class reports will name. */
  public StatementException(Outcome outcome, String message, Throwable cause) {
    super(message, cause);
    this.outcome = outcome;
  }

  /** Returns what became of the statement. */
  public Outcome outcome() {
    return outcome;
  }
}
