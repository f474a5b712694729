package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;

/** Something that concerns one part of a table. */
public sealed interface Topic permits Phased, Difference {
  /** Returns the aspect of the table that it concerns. */
  Aspect aspect();

  /** Returns the name of what it concerns: a column's path, a key, a feature. */
  String subject();
}
