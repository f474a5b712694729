package dev.deltarecords.lineage.internal.analysis.value;

import dev.deltarecords.lineage.internal.detail.Role;

/**
 * One way in which a part of a base column reaches a value.
 *
 * @param masked whether a hash or a count on the way obscures it
 */
public record Read(Part part, Reach reach, Role role, boolean masked) {
  /** How much of the part the value depends on. */
  public enum Reach {
    /** The value is the part, or one or more of its elements, so a field can still be picked. */
    SAME,
    /** The part lies untouched in a struct that the plan built. */
    HELD,
    /** The value depends on nothing inside the part, as with {@code IS NULL} and {@code size}. */
    OUTSIDE,
    /** The value depends on everything inside the part. */
    WHOLE
  }

  /** Whether what is read of the part depends on what becomes of the value. */
  public boolean isOpen() {
    return reach == Reach.SAME || reach == Reach.HELD;
  }

  /** Returns this read after an operation that reaches so far into its operand. */
  public Read reaching(Reach other) {
    return isOpen() && other != reach ? new Read(part, other, role, masked) : this;
  }

  /** Returns this read after an operation in which its operand has this role. */
  public Read as(Role outer) {
    Role both = role.then(outer);
    return both == role ? this : new Read(part, reach, both, masked);
  }

  /** Returns this read after an operation that takes in all of its operand. */
  public Read consumedAs(Role outer) {
    return reaching(Reach.WHOLE).as(outer);
  }

  public Read obscured() {
    return new Read(part, reach, role, true);
  }

  /** Returns this read after a field of the value is picked. */
  Read field(int ordinal) {
    Part field = reach == Reach.SAME ? part.field(ordinal) : null;
    return field == null
        ? consumedAs(Role.TRANSFORMATION)
        : new Read(field, reach, role.then(Role.TRANSFORMATION), masked);
  }
}
