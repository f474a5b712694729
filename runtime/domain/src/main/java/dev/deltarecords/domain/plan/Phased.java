package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;

/**
 * Something that happens to a table in one phase of its plan.
 *
 * <p><b>Advanced:</b> write your code against {@link Change} or {@link Action} instead.
 */
public sealed interface Phased permits Change, Action {
  /** Returns when it happens. */
  Phase phase();

  /** Returns the name of what it concerns: a column's path, a key, a feature. */
  String subject();

  /** Returns the aspect of the table that it concerns. */
  default Aspect aspect() {
    return phase().aspect();
  }
}
