package dev.deltarecords.spark;

/** Finds the words for a user in Spark's exceptions. */
final class SparkErrors {
  private SparkErrors() {}

  /** Passes over the wrappers of a failed task, which hold a stack trace in place of its cause. */
  static String message(Throwable error) {
    String message = String.valueOf(error.getMessage());
    Throwable cause = error.getCause();
    return cause != null
            && (message.startsWith("Job aborted") || message.startsWith("[TASK_WRITE_FAILED]"))
        ? message(cause)
        : message;
  }
}
