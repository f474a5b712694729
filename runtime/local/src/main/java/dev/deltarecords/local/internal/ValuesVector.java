package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.engine.port.StatementException;
import io.delta.kernel.data.ArrayValue;
import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.data.MapValue;
import io.delta.kernel.types.ArrayType;
import io.delta.kernel.types.DataType;
import io.delta.kernel.types.MapType;
import io.delta.kernel.types.StructType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows plain values to Kernel's Parquet writer. */
final class ValuesVector implements ColumnVector {
  private final DataType type;
  private final @Nullable Object[] values;

  /** Takes the array over. */
  private ValuesVector(DataType type, @Nullable Object[] values) {
    this.type = type;
    this.values = values;
    if (type instanceof StructType) {
      for (int i = 0; i < values.length; i++) {
        // A variant is stored as a struct.
        if (values[i] instanceof String json) {
          values[i] = Variants.encode(json);
        }
      }
    }
  }

  /** Returns one field of each of some rows or structs. */
  static ValuesVector field(StructType struct, int ordinal, @Nullable Object[] rows, int at) {
    @Nullable Object[] values = new @Nullable Object[rows.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = rows[i] instanceof Object[] fields ? fields[at] : null;
    }
    return new ValuesVector(struct.at(ordinal).getDataType(), values);
  }

  private Object at(int row) {
    return requireNonNull(values[row]);
  }

  @Override
  public DataType getDataType() {
    return type;
  }

  @Override
  public int getSize() {
    return values.length;
  }

  @Override
  public void close() {}

  @Override
  public boolean isNullAt(int row) {
    return values[row] == null;
  }

  @Override
  public boolean getBoolean(int row) {
    return (Boolean) at(row);
  }

  @Override
  public byte getByte(int row) {
    return (Byte) at(row);
  }

  @Override
  public short getShort(int row) {
    return (Short) at(row);
  }

  @Override
  public float getFloat(int row) {
    return (Float) at(row);
  }

  @Override
  public double getDouble(int row) {
    return (Double) at(row);
  }

  @Override
  public String getString(int row) {
    return (String) at(row);
  }

  @Override
  public byte[] getBinary(int row) {
    return (byte[]) at(row);
  }

  @Override
  public BigDecimal getDecimal(int row) {
    return (BigDecimal) at(row);
  }

  @Override
  public int getInt(int row) {
    Object value = at(row);
    return value instanceof LocalDate date ? (int) date.toEpochDay() : (Integer) value;
  }

  @Override
  public long getLong(int row) {
    Object value = at(row);
    if (value instanceof Long number) {
      return number;
    }
    return PlainValues.micros(
        value instanceof Instant time ? time : ((LocalDateTime) value).toInstant(ZoneOffset.UTC));
  }

  @Override
  public ColumnVector getChild(int ordinal) {
    return field((StructType) type, ordinal, values, ordinal);
  }

  @Override
  public ArrayValue getArray(int row) {
    ArrayType array = (ArrayType) type;
    return new Items(of(array.getElementType(), (List<?>) at(row), array.containsNull()));
  }

  @Override
  public MapValue getMap(int row) {
    MapType map = (MapType) type;
    Map<?, ?> entries = (Map<?, ?>) at(row);
    return new Entries(
        of(map.getKeyType(), entries.keySet(), false),
        of(map.getValueType(), entries.values(), map.isValueContainsNull()));
  }

  /** No record can say that an array or a map holds no nulls, but another tool's table can. */
  private static ColumnVector of(DataType type, Collection<?> items, boolean nullable) {
    if (!nullable && items.stream().anyMatch(Objects::isNull)) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "A row has a null in an array or a map of " + type + ", where the table allows none.");
    }
    return new ValuesVector(type, items.toArray());
  }

  private record Items(ColumnVector elements) implements ArrayValue {
    @Override
    public int getSize() {
      return elements.getSize();
    }

    @Override
    public ColumnVector getElements() {
      return elements;
    }
  }

  private record Entries(ColumnVector keys, ColumnVector values) implements MapValue {
    @Override
    public int getSize() {
      return keys.getSize();
    }

    @Override
    public ColumnVector getKeys() {
      return keys;
    }

    @Override
    public ColumnVector getValues() {
      return values;
    }
  }
}
