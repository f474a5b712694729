package dev.deltarecords.sql.internal.race;

import java.util.regex.Pattern;

/** Tells the errors of Spark and Databricks that mean "someone else got there first". */
public final class RaceErrors {
  private static final Pattern LOST_COMMIT =
      Pattern.compile("DELTA_(CONCURRENT_.*|METADATA_CHANGED.*|PROTOCOL_CHANGED.*)");

  /** What a statement meets in a table that is no longer as it was read. Nothing was written. */
  private static final Pattern CLASSES =
      Pattern.compile(
          "TABLE_OR_VIEW_(ALREADY_EXISTS|NOT_FOUND)|DELTA_TABLE_ALREADY_EXISTS"
              + "|FIELDS?_ALREADY_EXISTS?|COLUMN_ALREADY_EXISTS|FIELD_NOT_FOUND|UNRESOLVED_COLUMN"
              + "|(DELTA_)?CONSTRAINT_(ALREADY_EXISTS\\w*|DOES_NOT_EXIST)");

  private RaceErrors() {}

  /** Whether another commit came first, even if it left the table's definition as it was. */
  public static boolean isLostCommit(String errorClass) {
    return LOST_COMMIT.matcher(errorClass).matches();
  }

  /** Whether a row failed a new constraint. After a rehearsal, that row is another writer's. */
  public static boolean isBadRow(String errorClass) {
    return errorClass.matches("DELTA_NEW_(NOT_NULL|CHECK_CONSTRAINT)_VIOLATION");
  }

  /** Takes an error class, such as {@code UNRESOLVED_COLUMN.WITH_SUGGESTION}. */
  public static boolean isRace(String errorClass) {
    return isLostCommit(errorClass)
        || isBadRow(errorClass)
        || CLASSES.matcher(errorClass.split("\\.", -1)[0]).matches();
  }
}
