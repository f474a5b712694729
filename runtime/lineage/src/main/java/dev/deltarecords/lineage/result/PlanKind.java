package dev.deltarecords.lineage.result;

/** The kind of statement that a plan stands for. */
public enum PlanKind {
  /** Returns rows and changes nothing. */
  QUERY,
  /** Writes rows: INSERT, CREATE TABLE AS SELECT, MERGE, UPDATE or DELETE. */
  DML,
  /** Any other command on a table or view, including SHOW and DESCRIBE. */
  DDL,
  /** USE, or creating, altering or dropping a namespace. */
  NAMESPACE,
  /** Any other command. */
  UNKNOWN
}
