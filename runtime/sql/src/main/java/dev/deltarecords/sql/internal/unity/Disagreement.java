package dev.deltarecords.sql.internal.unity;

/** Answers that contradict each other: the catalog changed between them, or hides a part. */
final class Disagreement extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Disagreement(String message) {
    super(message);
  }
}
