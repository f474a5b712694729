package dev.deltarecords.spark;

import dev.deltarecords.engine.rows.RowCodec;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.spark.internal.Carrier;
import org.apache.spark.sql.catalyst.encoders.Codec;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a record and its {@link Carrier}. It loads only on Spark 4.
 *
 * <p>Spark encodes a record again for every field, so the last result is kept. A job may also emit
 * one record many times and change its lists in between, so a column that can change is converted
 * only when Spark asks for it.
 */
final class CarrierCodec<R> implements Codec<R, Carrier> {
  private static final long serialVersionUID = 1L;

  /** One value with final fields, so that threads may race on it. */
  private record Last(Object record, Carrier carrier) {}

  private final RowCodec<R> codec;
  private final String table;
  private final Shape shape;
  private transient @Nullable Last last;

  CarrierCodec(RowType<R> type) {
    this.codec = type.codec();
    this.table = type.table().name().toString();
    this.shape = Shape.struct(type.table().columns());
  }

  @Override
  public Carrier encode(R record) {
    Last known = last;
    return known != null && known.record() == record ? known.carrier() : convert(record);
  }

  private Carrier convert(R record) {
    @Nullable Object[] values = new @Nullable Object[shape.size()];
    for (int i = 0; i < values.length; i++) {
      int at = i;
      values[i] =
          shape.inside(i).isMutable()
              ? new Carrier.Later(() -> value(record, at))
              : value(record, i);
    }
    Carrier carrier = new Carrier(values);
    last = new Last(record, carrier);
    return carrier;
  }

  private @Nullable Object value(R record, int column) {
    try {
      return shape.inside(column).toSpark(codec.toValue(record, column));
    } catch (IllegalArgumentException e) {
      throw new RowException("A record does not fit " + table + ". " + e.getMessage(), e);
    }
  }

  @Override
  public R decode(Carrier carrier) {
    try {
      return codec.toRecord(shape.fields(carrier));
    } catch (IllegalArgumentException e) {
      throw new RowException(
          "A row cannot be read as the record of " + table + ". " + e.getMessage(), e);
    }
  }

  /** Plans show this. */
  @Override
  public String toString() {
    return codec.toString();
  }
}
