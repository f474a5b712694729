package dev.deltarecords.engine.report;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.port.ReadException;

/**
 * The live table could not be read.
 *
 * @param exceptionType the class name of the backend's exception
 * @param diagnostic its whole message
 */
public record ReadFailure(String exceptionType, String diagnostic) implements Failure {
  /** Describes a backend's exception. */
  public static ReadFailure of(ReadException exception) {
    return new ReadFailure(Diagnostics.type(exception), Diagnostics.text(exception));
  }

  @Override
  public String message() {
    return "Could not read the table: " + Text.excerpt(diagnostic);
  }
}
