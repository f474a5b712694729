package dev.deltarecords.domain.type;

/**
 * Text of at most {@code length} characters.
 *
 * @param varying true for {@code VARCHAR}; false for {@code CHAR}, which Spark pads with spaces
 */
public record CharType(int length, boolean varying) implements DataType {
  @Override
  public String ddl() {
    return (varying ? "VARCHAR(" : "CHAR(") + length + ")";
  }

  @Override
  public boolean contains(ScalarType type) {
    return type == ScalarType.STRING;
  }

  @Override
  public boolean hasStructureOf(DataType other) {
    return other instanceof CharType || other == ScalarType.STRING;
  }

  @Override
  public boolean widensTo(DataType wider) {
    return wider instanceof CharType other
        && !equals(other)
        && other.varying
        && other.length >= length;
  }

  @Override
  public String toString() {
    return (varying ? "Varchar(" : "Char(") + length + ")";
  }
}
