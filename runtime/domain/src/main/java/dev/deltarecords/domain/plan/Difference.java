package dev.deltarecords.domain.plan;

import dev.deltarecords.domain.table.Aspect;
import java.util.List;

/** One difference between a declared table and the live one. A fact, not a judgement. */
public sealed interface Difference permits Change, Drift {
  /** Returns the aspect of the table that it concerns. */
  Aspect aspect();

  /** Returns the name of what it concerns: a column's path, a key, a feature. */
  String subject();

  /** Returns how reports describe it. */
  List<ChangeRecord> records();
}
