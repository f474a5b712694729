package dev.deltarecords.spark;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls that led to a query, innermost first, each as a stack trace prints it. */
record CallSite(List<String> frames) {
  static final CallSite UNKNOWN = new CallSite(List.of());

  private static final Pattern LIBRARY =
      Pattern.compile(
          "(\\S*/)?(org\\.apache\\.spark|io\\.delta|com\\.databricks|scala|java|jdk|sun|py4j"
              + "|dev\\.deltarecords\\.(domain|engine|sql|spark\\.(SessionRows|SparkRows|RuntimeSession|OpenSource\\w+|Tightening)))\\..*");
  private static final Pattern PYTHON = Pattern.compile("\\w+ at (?:.*/)?(.+\\.py:\\d+)");
  private static final Pattern PLACE = Pattern.compile(".*\\((.+:\\d+)\\)");

  /** Reads the long form of Spark's call site. */
  static CallSite of(String lines) {
    return new CallSite(lines.lines().toList());
  }

  /** PySpark has its line only in the short form, as in "collect at job.py:12". */
  static CallSite of(String lines, String shortForm) {
    Matcher python = PYTHON.matcher(shortForm);
    return of(python.matches() ? "python(" + python.group(1) + ")\n" + lines : lines);
  }

  static CallSite of(StackTraceElement[] stack) {
    return new CallSite(Stream.of(stack).map(StackTraceElement::toString).toList());
  }

  /** Returns the user's file and line, such as {@code Load.java:41}; empty if there is none. */
  String place() {
    return frames.stream()
        .filter(LIBRARY.asMatchPredicate().negate())
        .map(PLACE::matcher)
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .findFirst()
        .orElse("");
  }

  /** Whether the query is a write through {@code Dataset.writeTo}. */
  boolean isWriteTo() {
    return frames.stream().limit(1).anyMatch(frame -> frame.contains("DataFrameWriterV2."));
  }

  boolean isJava() {
    return place().contains(".java:")
        && frames.stream().noneMatch(frame -> frame.contains("py4j."));
  }

  /** Whether a sync sent the query. A backfill must not keep its own source from being dropped. */
  boolean isSync() {
    List<String> inner = frames.stream().takeWhile(LIBRARY.asMatchPredicate()).toList();
    return inner.stream().noneMatch(frame -> frame.matches(".*\\.(Session|Table)Rows\\..*"))
        && inner.stream()
            .anyMatch(frame -> frame.contains("dev.deltarecords.engine.internal.run."));
  }
}
