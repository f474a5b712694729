package dev.deltarecords.engine.port;

/** The state of a table or schema could not be established. The message goes into reports. */
public class ReadException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that gives the cause and the remedy. */
  public ReadException(String message) {
    super(message);
  }

  /** Wraps the backend's own exception, whose class reports will name. */
  public ReadException(String message, Throwable cause) {
    super(message, cause);
  }
}
