package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.engine.rows.RowException;
import dev.deltarecords.engine.rows.RowType;
import dev.deltarecords.spark.internal.Carrier;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
import scala.Function0;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** Builds a record's encoder out of Spark's encoder for beans. It loads only on Spark 4. */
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
    CarrierCodec<R> codec = new CarrierCodec<>(type);
    // It is nullable, as the missing side of an outer join is.
    return new AgnosticEncoders.TransformingEncoder<R, Carrier>(
        ClassTag.apply(type.recordClass()),
        bean(type.table().columns()),
        (Function0<Codec<? super R, Carrier>> & Serializable) () -> codec,
        true);
  }

  private RowException refusal(String reason) {
    return new RowException(
        type.recordClass().getSimpleName() + " can have no encoder. " + reason, null);
  }

  private AgnosticEncoder<Carrier> bean(List<Column> columns) {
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
              encoder(column),
              SparkTypes.mayBeNull(column),
              Metadata.empty(),
              Option.apply("get" + at),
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
      return bean(inside);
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
}
