package dev.deltarecords.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A table property, in {@link DeltaTable#properties()} or {@link DeltaSchema#properties()}. Any key
 * may be declared, and the values of known {@code delta.} keys are checked at compile time.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Property {
  /** {@code name} lets columns be renamed and dropped, and have spaces in their names. */
  String COLUMN_MAPPING_MODE = "delta.columnMapping.mode";

  /** {@code true} records the changes to each row. */
  String ENABLE_CHANGE_DATA_FEED = "delta.enableChangeDataFeed";

  /** {@code true} lets a type be widened, such as {@code INT} to {@code BIGINT}. */
  String ENABLE_TYPE_WIDENING = "delta.enableTypeWidening";

  /** How long {@code VACUUM} keeps removed files, such as {@code interval 7 days}. */
  String DELETED_FILE_RETENTION_DURATION = "delta.deletedFileRetentionDuration";

  /** How long the table's history is kept, such as {@code interval 30 days}. */
  String LOG_RETENTION_DURATION = "delta.logRetentionDuration";

  /** How many leading columns get statistics; {@code -1} for all. */
  String DATA_SKIPPING_NUM_INDEXED_COLS = "delta.dataSkippingNumIndexedCols";

  /** {@code true} forbids updates and deletes. */
  String APPEND_ONLY = "delta.appendOnly";

  /** {@code true} marks deleted rows instead of rewriting their files. */
  String ENABLE_DELETION_VECTORS = "delta.enableDeletionVectors";

  /** The key, which is case-sensitive. */
  String key();

  /**
   * The value. That of a known {@code delta.} key is compared as Delta reads it, so case does not
   * count.
   */
  String value();
}
