package dev.deltarecords.engine.report;

/** Why a table was not brought in line with its declaration. */
public sealed interface Failure
    permits ReadFailure, ValidationFailure, ForeignKeyFailure, ExecutionFailure {
  /** Returns what went wrong and the remedy, for people. The wording may change. */
  String message();
}
