package dev.deltarecords.spark;

import static java.util.Objects.requireNonNullElse;

import org.apache.spark.SparkThrowable;

/** Reads Spark's exceptions. */
final class SparkErrors {
  private SparkErrors() {}

  /** Returns the error's class, such as {@code FIELD_NOT_FOUND}; empty if it has none. */
  static String errorClass(Exception error) {
    return error instanceof SparkThrowable classified
        ? requireNonNullElse(classified.getCondition(), "")
        : "";
  }
}
