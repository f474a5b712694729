package dev.deltarecords.domain.plan;

/** What a change can cost, from least to worst. */
public enum Risk {
  /** None of the risks below. */
  SAFE,
  /** A rename, a change of type, or turning column mapping on. */
  BREAKS_READERS,
  /** A protocol upgrade, which older clients may be unable to read or write. */
  IRREVERSIBLE,
  /** A drop, or a shorter retention. */
  LOSES_DATA
}
