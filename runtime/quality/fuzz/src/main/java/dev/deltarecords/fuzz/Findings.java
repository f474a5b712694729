package dev.deltarecords.fuzz;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/** Tells a parser's own clear errors from findings. */
final class Findings {
  private Findings() {}

  /** Returns what was parsed, or nothing if our code refused it with just this exception. */
  static <T> Optional<T> unlessRefused(
      Class<? extends RuntimeException> refusal, Supplier<T> parse) {
    try {
      return Optional.of(parse.get());
    } catch (RuntimeException e) {
      if (!e.getClass().equals(refusal) || !isOurs(e)) {
        throw e;
      }
      return Optional.empty();
    }
  }

  static void requireEqual(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("Expected " + expected + " but got " + actual);
    }
  }

  private static boolean isOurs(Throwable error) {
    Throwable cause = error.getCause();
    return error.getStackTrace()[0].getClassName().startsWith("dev.deltarecords.")
        && error.getMessage() != null
        && (cause == null || cause instanceof IOException || isOurs(cause));
  }
}
