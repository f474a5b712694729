package dev.deltarecords.sql.internal;

import java.util.regex.Pattern;

/** Tells the errors of Spark and Databricks that mean "someone else got there first". */
public final class RaceErrors {
  /**
   * A commit lost to another, or a statement met a table that is no longer as it was read. Either
   * way nothing was written.
   */
  private static final Pattern CLASSES =
      Pattern.compile(
          "DELTA_CONCURRENT_\\w+|DELTA_(METADATA|PROTOCOL)_CHANGED"
              + "|TABLE_OR_VIEW_(ALREADY_EXISTS|NOT_FOUND)|DELTA_TABLE_ALREADY_EXISTS"
              + "|FIELDS?_ALREADY_EXISTS?|COLUMN_ALREADY_EXISTS|FIELD_NOT_FOUND|UNRESOLVED_COLUMN"
              + "|(DELTA_)?CONSTRAINT_(ALREADY_EXISTS\\w*|DOES_NOT_EXIST)");

  private RaceErrors() {}

  /** Takes an error class, such as {@code UNRESOLVED_COLUMN.WITH_SUGGESTION}. */
  public static boolean isRace(String errorClass) {
    return CLASSES.matcher(errorClass.split("\\.", -1)[0]).matches();
  }
}
