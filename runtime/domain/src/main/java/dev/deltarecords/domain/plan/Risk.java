package dev.deltarecords.domain.plan;

/** What a change can cost. Those that {@link ChangeRecord#risk()} gives go from least to worst. */
public enum Risk {
  /** None of the risks below. */
  SAFE,
  /**
   * A rename, a change of type, turning column mapping on, a revoke, or a mask or row filter on an
   * existing table.
   */
  BREAKS_READERS,
  /** A protocol upgrade, which older clients may be unable to read or write. */
  IRREVERSIBLE,
  /** A drop, or a shorter retention. */
  LOSES_DATA,
  /**
   * Existing rows get new values, which stops streams that read the table and shows in its change
   * feed. Only {@link ChangeRecord#risks()} gives this.
   */
  REWRITES_ROWS,
  /**
   * Someone may see more: a grant, the removal or replacement of a mask or a row filter, or the
   * removal of a column's tag. Only {@link ChangeRecord#risks()} gives this.
   */
  EXPOSES_DATA
}
