package dev.deltarecords.annotations;

/** What a {@link Grant} lets a principal do with a table. */
public enum Privilege {
  /** Read its rows. */
  SELECT,
  /** Add, change and delete its rows. */
  MODIFY,
  /** Set and remove its tags. */
  APPLY_TAG,
  /** Manage its grants and its ownership. This alone gives no access to its rows. */
  MANAGE,
  /** Every privilege but {@link #MANAGE}. */
  ALL_PRIVILEGES
}
