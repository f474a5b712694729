package dev.deltarecords.domain.type;

/** Values by key. */
public record MapType(DataType key, DataType value) implements DataType {
  @Override
  public String ddl() {
    return "MAP<" + key.ddl() + ", " + value.ddl() + ">";
  }

  @Override
  public boolean contains(ScalarType type) {
    return key.contains(type) || value.contains(type);
  }

  @Override
  public boolean hasStructureOf(DataType other) {
    return other instanceof MapType map
        && key.hasStructureOf(map.key)
        && value.hasStructureOf(map.value);
  }

  @Override
  public String toString() {
    return "Map<" + key + ", " + value + ">";
  }
}
