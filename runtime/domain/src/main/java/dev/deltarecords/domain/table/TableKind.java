package dev.deltarecords.domain.table;

/** Which kind of Delta table a live one is. */
public enum TableKind {
  /** A managed or external table. */
  TABLE,
  /** A table that a Databricks pipeline owns. */
  STREAMING_TABLE
}
