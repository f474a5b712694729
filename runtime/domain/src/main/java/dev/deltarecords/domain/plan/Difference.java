package dev.deltarecords.domain.plan;

import java.util.List;

/** One difference between a declared table and the live one. A fact, not a judgement. */
public sealed interface Difference extends Topic permits Change, Drift {
  /** Returns how reports describe it. */
  List<ChangeRecord> records();
}
