package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;

/** Something that happens to a table in one phase of its plan. */
public sealed interface Phased extends Topic permits Change, Action {
  /** Returns when it happens. */
  Phase phase();

  @Override
  default Aspect aspect() {
    return phase().aspect();
  }
}
