package dev.deltarecords.domain.type;

import dev.deltarecords.domain.internal.SqlText;

/**
 * A type that a live table has and no record can declare, such as {@code VOID} or a user-defined
 * one. A sync leaves a column of this type as it is.
 *
 * @param name what the catalog calls it
 */
public record OpaqueType(String name) implements DataType {
  /** Returns a spelling that {@link DataType#parse} reads back, and that no catalog does. */
  @Override
  public String ddl() {
    return "OPAQUE(" + SqlText.literal(name) + ")";
  }

  @Override
  public boolean contains(ScalarType type) {
    return false;
  }

  @Override
  public String toString() {
    return name;
  }
}
