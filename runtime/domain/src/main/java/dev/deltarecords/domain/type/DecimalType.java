package dev.deltarecords.domain.type;

/** An exact number of {@code precision} digits, {@code scale} of them after the point. */
public record DecimalType(int precision, int scale) implements DataType {
  @Override
  public String ddl() {
    return "DECIMAL(" + precision + "," + scale + ")";
  }

  @Override
  public boolean contains(ScalarType type) {
    return false;
  }

  @Override
  public boolean widensTo(DataType wider) {
    return wider instanceof DecimalType other
        && !equals(other)
        && other.scale >= scale
        && other.precision - other.scale >= precision - scale;
  }

  @Override
  public String toString() {
    return "Decimal(" + precision + "," + scale + ")";
  }
}
