package dev.deltarecords.spark;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The types in which Spark is handed a record's values. */
final class SparkTypes {
  private SparkTypes() {}

  static StructType struct(List<Column> fields) {
    return DataTypes.createStructType(
        fields.stream()
            .map(field -> DataTypes.createStructField(field.name(), of(field), mayBeNull(field)))
            .toArray(StructField[]::new));
  }

  /** A record may leave a computed column to the table. */
  static boolean mayBeNull(Column column) {
    return column.nullable() || column.isComputed();
  }

  static DataType of(Column column) {
    List<Column> inside = column.inside();
    if (column.type() instanceof ArrayType) {
      return DataTypes.createArrayType(of(inside.get(0)));
    } else if (column.type() instanceof MapType) {
      return DataTypes.createMapType(of(inside.get(0)), of(inside.get(1)));
    } else if (column.type().isNested()) {
      return struct(inside);
    }
    if (column.type() instanceof CharType) {
      return DataTypes.StringType;
    }
    // A session can make the word TIMESTAMP mean TIMESTAMP_NTZ.
    return column.type() == ScalarType.TIMESTAMP
        ? DataTypes.TimestampType
        : DataType.fromDDL(column.type().ddl());
  }
}
