package dev.deltarecords.engine.port;

/** What a backend does with masks, row filters and grants. */
public enum Governance {
  /** It has none, so the engine refuses a table that declares any. */
  NONE,
  /** It keeps them and hides nothing, as a catalog for tests does. */
  STORED,
  /** They decide who sees what, so they cannot be switched off. */
  ENFORCED
}
