package dev.deltarecords.engine.report;

import java.util.Locale;

/** What became of a table's changes. */
public enum ChangeState {
  /** The table is absent, and its declaration may not create it. */
  DEFERRED,
  /** There is no accepted plan. */
  NOT_PLANNED,
  /** The plan is empty. */
  UNCHANGED,
  /** The plan has changes, and the run was a dry one. */
  PLANNED,
  /** No statement is known to have been applied. See {@link TableRun#outcomeUnknown()}. */
  NOT_APPLIED,
  /** Some statements were applied; then one failed, or the keys of a cycle were blocked. */
  PARTIALLY_APPLIED,
  /** Every statement was applied. */
  APPLIED;

  /** Returns the state in words, such as {@code not planned}. */
  public String value() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
