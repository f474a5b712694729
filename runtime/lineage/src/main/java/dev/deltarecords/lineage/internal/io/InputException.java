package dev.deltarecords.lineage.internal.io;

/** Input that cannot be used. The message gives cause and remedy; the caller adds the file. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Reports a fault found by looking at the input. */
  public InputException(String message) {
    super(message);
  }

  /** Reports a fault that another exception revealed. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
