package dev.deltarecords.engine.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;

/** Takes from a backend's exception what a report needs. */
final class Diagnostics {
  private static final int QUOTED_LINES = 5;

  private Diagnostics() {}

  /** A port's exception stands for the backend's own, if it wraps one. */
  static String type(RuntimeException exception) {
    return requireNonNullElse(exception.getCause(), exception).getClass().getName();
  }

  static String text(RuntimeException exception) {
    return requireNonNullElse(exception.getMessage(), "");
  }

  static String excerpt(String diagnostic) {
    List<String> lines = diagnostic.strip().lines().toList();
    return lines.stream().limit(QUOTED_LINES).collect(joining("\n"))
        + (lines.size() > QUOTED_LINES ? " …" : "");
  }
}
