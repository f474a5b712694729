package dev.deltarecords.engine.report;

import dev.deltarecords.domain.internal.Names;

/** What became of a table's changes. */
public enum ChangeState {
  DEFERRED,
  NOT_PLANNED,
  UNCHANGED,
  PLANNED,
  /** No statement is known to have been applied. See {@link TableRun#outcomeUnknown()}. */
  NOT_APPLIED,
  PARTIALLY_APPLIED,
  APPLIED;

  /** Returns the state in words, such as {@code not planned}. */
  public String value() {
    return Names.lower(name()).replace('_', ' ');
  }
}
