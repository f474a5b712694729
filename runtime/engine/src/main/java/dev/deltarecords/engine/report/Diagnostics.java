package dev.deltarecords.engine.report;

import static java.util.Objects.requireNonNullElse;

/** Takes from a backend's exception what a report needs. */
final class Diagnostics {

  private Diagnostics() {}

  /** A port's exception stands for the backend's own, if it wraps one. */
  static String type(RuntimeException exception) {
    return requireNonNullElse(exception.getCause(), exception).getClass().getName();
  }

  static String text(RuntimeException exception) {
    return requireNonNullElse(exception.getMessage(), "");
  }
}
