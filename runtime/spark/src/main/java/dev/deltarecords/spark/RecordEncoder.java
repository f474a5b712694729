package dev.deltarecords.spark;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.engine.rows.RowCodec;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.spark.internal.Carrier;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.catalyst.encoders.Codec;
import org.apache.spark.sql.catalyst.encoders.RowEncoder;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * Builds a record's encoder out of Spark's encoder for beans. It loads only on Spark 4.
 *
 * <p>Spark calls a row's codec again for every column. So that codec only wraps the record, and
 * each column has a codec of its own that converts just its value.
 */
final class RecordEncoder<R> {
  private final RowType<R> type;

  private RecordEncoder(RowType<R> type) {
    this.type = type;
  }

  static <R> Encoder<R> of(RowType<R> type) {
    return new RecordEncoder<>(type).build();
  }

  private Encoder<R> build() {
    if (!Modifier.isPublic(type.recordClass().getModifiers())) {
      throw refusal("Spark's generated code cannot reach it. Make the record public.");
    }
    List<Column> columns = type.table().columns();
    Whole<R> whole = new Whole<>(type.codec(), type.table().name().toString(), columns.size());
    return transforming(
        type.recordClass(), bean(columns, (at, shape) -> new Cell<>(whole, at, shape)), whole);
  }

  private RowException refusal(String reason) {
    return new RowException(
        type.recordClass().getSimpleName() + " can have no encoder. " + reason, null);
  }

  private AgnosticEncoder<Carrier> bean(
      List<Column> columns, BiFunction<Integer, Shape, Codec<Object, @Nullable Object>> codecs) {
    if (columns.size() > Carrier.MOST_FIELDS) {
      throw refusal(
          "It has "
              + columns.size()
              + " columns or fields side by side, and the most is "
              + Carrier.MOST_FIELDS
              + ". Use Rows, or a record with fewer components.");
    }
    List<EncoderField> fields = new ArrayList<>();
    for (Column column : columns) {
      int at = fields.size();
      fields.add(
          new EncoderField(
              column.name(),
              transforming(Object.class, encoder(column), codecs.apply(at, Shape.of(column))),
              SparkTypes.mayBeNull(column),
              Metadata.empty(),
              Option.apply("source"),
              Option.apply("set" + at)));
    }
    return new AgnosticEncoders.JavaBeanEncoder<>(
        ClassTag.apply(Carrier.class), CollectionConverters.asScala(fields).toList());
  }

  private AgnosticEncoder<?> encoder(Column column) {
    List<Column> inside = column.inside();
    if (column.type() instanceof ArrayType) {
      return new AgnosticEncoders.IterableEncoder<>(
          ClassTag.apply(List.class), encoder(inside.get(0)), true, false);
    } else if (column.type() instanceof MapType) {
      return new AgnosticEncoders.MapEncoder<>(
          ClassTag.apply(Map.class), encoder(inside.get(0)), encoder(inside.get(1)), true);
    } else if (column.type().isNested()) {
      return bean(inside, Field::new);
    }
    DataType scalar = SparkTypes.of(column);
    // For dates and times, Spark's own choice would depend on the session's settings.
    if (scalar.equals(DataTypes.DateType)) {
      return AgnosticEncoders.STRICT_LOCAL_DATE_ENCODER();
    } else if (scalar.equals(DataTypes.TimestampType)) {
      return AgnosticEncoders.STRICT_INSTANT_ENCODER();
    } else if (scalar instanceof DecimalType decimal) {
      return new AgnosticEncoders.JavaDecimalEncoder(decimal, false);
    }
    Encoder<?> row = RowEncoder.encoderFor(SparkTypes.struct(List.of(column)));
    return ((AgnosticEncoders.RowEncoder) row).fields().head().enc();
  }

  /** It is nullable, as the missing side of an outer join is. */
  @SuppressWarnings("unchecked") // Each codec returns what its inner encoder takes.
  private static <I, O extends @Nullable Object> AgnosticEncoder<I> transforming(
      Class<I> outer, AgnosticEncoder<?> inner, Codec<I, O> codec) {
    return new AgnosticEncoders.TransformingEncoder<I, O>(
        ClassTag.apply(outer),
        (AgnosticEncoder<O>) inner,
        (Function0<Codec<? super I, O>> & Serializable) () -> codec,
        true);
  }

  /** The codec of a whole row. */
  private record Whole<R>(RowCodec<R> codec, String table, int columns)
      implements Codec<R, Carrier> {
    @Override
    public Carrier encode(R row) {
      return new Carrier(row);
    }

    @Override
    public R decode(Carrier carrier) {
      try {
        return codec.toRecord(carrier.values(columns));
      } catch (IllegalArgumentException e) {
        throw new RowException(
            "A row cannot be read as the record of " + table + ". " + e.getMessage(), e);
      }
    }
  }

  /** The codec of a column, which takes its value from the record. */
  private record Cell<R>(Whole<R> row, int at, Shape shape)
      implements Codec<Object, @Nullable Object> {
    @Override
    @SuppressWarnings("unchecked") // The row's codec has wrapped an R.
    public @Nullable Object encode(Object record) {
      try {
        return shape.toSpark(row.codec().toValue((R) record, at));
      } catch (IllegalArgumentException e) {
        throw new RowException("A record does not fit " + row.table() + ". " + e.getMessage(), e);
      }
    }

    @Override
    public Object decode(@Nullable Object value) {
      return requireNonNull(shape.fromSpark(value));
    }
  }

  /** The codec of a struct's field, which takes its value from the struct's values. */
  private record Field(int at, Shape shape) implements Codec<Object, @Nullable Object> {
    @Override
    public @Nullable Object encode(Object values) {
      return shape.toSpark(((Object[]) values)[at]);
    }

    @Override
    public Object decode(@Nullable Object value) {
      return requireNonNull(shape.fromSpark(value));
    }
  }
}
