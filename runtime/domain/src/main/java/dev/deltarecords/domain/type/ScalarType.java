package dev.deltarecords.domain.type;

/** A type without parameters. */
public enum ScalarType implements DataType {
  BOOLEAN("Boolean"),
  TINYINT("Byte"),
  SMALLINT("Short"),
  INT("Integer"),
  BIGINT("Long"),
  FLOAT("Float"),
  DOUBLE("Double"),
  STRING("String"),
  BINARY("Binary"),
  DATE("Date"),
  TIMESTAMP("Timestamp"),
  TIMESTAMP_NTZ("TimestampNtz"),
  VARIANT("Variant");

  private final String label;

  ScalarType(String label) {
    this.label = label;
  }

  @Override
  public String ddl() {
    return name();
  }

  @Override
  public boolean contains(ScalarType type) {
    return this == type;
  }

  @Override
  public boolean hasStructureOf(DataType other) {
    return this == other || (this == STRING && other instanceof CharType);
  }

  @Override
  public boolean widensTo(DataType wider) {
    return switch (this) {
      case TINYINT -> wider == SMALLINT || SMALLINT.widensTo(wider);
      case SMALLINT -> wider == INT || INT.widensTo(wider);
      case INT -> wider == BIGINT || wider == DOUBLE || holdsDigits(wider, 10);
      case BIGINT -> holdsDigits(wider, 20);
      case FLOAT -> wider == DOUBLE;
      case DATE -> wider == TIMESTAMP_NTZ;
      default -> false;
    };
  }

  private static boolean holdsDigits(DataType type, int integerDigits) {
    return type instanceof DecimalType decimal
        && decimal.precision() - decimal.scale() >= integerDigits;
  }

  @Override
  public String toString() {
    return label;
  }
}
