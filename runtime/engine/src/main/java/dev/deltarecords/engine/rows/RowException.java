package dev.deltarecords.engine.rows;

import org.jspecify.annotations.Nullable;

/**
 * Rows could not be appended or read. The message names the table, and where it can, the column and
 * the row.
 */
public final class RowException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean outcomeUnknown;

  /** Describes a failure that wrote nothing. */
  public RowException(String message, @Nullable Throwable cause) {
    this(message, cause, false);
  }

  /** Describes a failure after which the rows may or may not be in the table. */
  public RowException(String message, @Nullable Throwable cause, boolean outcomeUnknown) {
    super(message, cause);
    this.outcomeUnknown = outcomeUnknown;
  }

  /**
   * Whether the batch may have been committed all the same, as when a connection breaks. If not,
   * nothing was written.
   */
  public boolean isOutcomeUnknown() {
    return outcomeUnknown;
  }
}
