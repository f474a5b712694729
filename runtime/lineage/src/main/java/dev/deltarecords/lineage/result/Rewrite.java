package dev.deltarecords.lineage.result;

/**
 * What an UPDATE or a MERGE does with a column of its target. A column that keeps its value in some
 * rows is listed as its own source, so the sources alone do not show whether the statement reads
 * it.
 */
public enum Rewrite {
  /** The statement is of another kind, or the result was saved by a release without this field. */
  NONE,
  /** No clause assigns it. */
  UNTOUCHED,
  /** A clause assigns it, and no assigned value comes from its old one: {@code SET a = b}. */
  ASSIGNED,
  /** An assigned value comes from its old one: {@code SET a = a + 1}. */
  RECOMPUTED
}
