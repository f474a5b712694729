package dev.deltarecords.domain.type;

/**
 * One field of a struct.
 *
 * @param comment empty for none
 * @param renamedFrom the name that the catalog may still have for this field; empty for none
 */
public record StructField(
    String name, DataType type, boolean nullable, String comment, String renamedFrom) {
  /** Returns a nullable field without a comment. */
  public static StructField of(String name, DataType type) {
    return new StructField(name, type, true, "", "");
  }

  /** Returns this field as {@code NOT NULL}. */
  public StructField notNull() {
    return new StructField(name, type, false, comment, renamedFrom);
  }

  /** Returns this field with a comment. */
  public StructField withComment(String comment) {
    return new StructField(name, type, nullable, comment, renamedFrom);
  }

  /** Returns this field with a rename hint. */
  public StructField withRenamedFrom(String renamedFrom) {
    return new StructField(name, type, nullable, comment, renamedFrom);
  }
}
