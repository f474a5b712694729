package dev.deltarecords.domain.type;

/** A list of elements. */
public record ArrayType(DataType element) implements DataType {
  @Override
  public String ddl() {
    return "ARRAY<" + element.ddl() + ">";
  }

  @Override
  public boolean contains(ScalarType type) {
    return element.contains(type);
  }

  @Override
  public boolean hasStructureOf(DataType other) {
    return other instanceof ArrayType array && element.hasStructureOf(array.element);
  }

  @Override
  public String toString() {
    return "Array<" + element + ">";
  }
}
