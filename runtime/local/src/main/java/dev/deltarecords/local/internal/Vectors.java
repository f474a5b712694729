package dev.deltarecords.local.internal;

import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import io.delta.kernel.data.ColumnVector;
import io.delta.kernel.data.MapValue;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads plain values out of Kernel's vectors, whose struct fields are in the order of the type's.
 */
final class Vectors {
  private static final long MICROS = 1_000_000;

  private Vectors() {}

  static Instant instant(long micros) {
    return Instant.ofEpochSecond(
        Math.floorDiv(micros, MICROS), Math.floorMod(micros, MICROS) * 1000);
  }

  static LocalDateTime localTime(long micros) {
    return LocalDateTime.ofInstant(instant(micros), ZoneOffset.UTC);
  }

  static long micros(Instant time) {
    return time.getEpochSecond() * MICROS + time.getNano() / 1000;
  }

  static @Nullable Object value(ColumnVector vector, int row, DataType type) {
    if (vector.isNullAt(row)) {
      return null;
    } else if (type instanceof ScalarType scalar) {
      return scalar(vector, row, scalar);
    } else if (type instanceof DecimalType decimal) {
      // A file from before a widening may have a smaller scale.
      return vector.getDecimal(row).setScale(decimal.scale(), RoundingMode.UNNECESSARY);
    } else if (type instanceof StructType struct) {
      @Nullable Object[] fields = new @Nullable Object[struct.fields().size()];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = value(vector.getChild(i), row, struct.fields().get(i).type());
      }
      return fields;
    } else if (type instanceof ArrayType array) {
      ColumnVector elements = vector.getArray(row).getElements();
      List<@Nullable Object> items = new ArrayList<>(elements.getSize());
      for (int i = 0; i < elements.getSize(); i++) {
        items.add(value(elements, i, array.element()));
      }
      return items;
    } else if (type instanceof MapType map) {
      MapValue stored = vector.getMap(row);
      ColumnVector keys = stored.getKeys();
      ColumnVector values = stored.getValues();
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int i = 0; i < stored.getSize(); i++) {
        entries.put(value(keys, i, map.key()), value(values, i, map.value()));
      }
      return entries;
    }
    return padded(vector.getString(row), type);
  }

  /** Spark pads a {@code CHAR} when it reads one too, in case its writer did not. */
  static String padded(String text, DataType type) {
    return type instanceof CharType limit && !limit.varying()
        ? text + " ".repeat(Math.max(0, limit.length() - text.codePointCount(0, text.length())))
        : text;
  }

  private static Object scalar(ColumnVector vector, int row, ScalarType type) {
    return switch (type) {
      case BOOLEAN -> vector.getBoolean(row);
      case TINYINT -> vector.getByte(row);
      case SMALLINT -> vector.getShort(row);
      case INT -> vector.getInt(row);
      case BIGINT -> vector.getLong(row);
      case FLOAT -> vector.getFloat(row);
      case DOUBLE -> vector.getDouble(row);
      case STRING -> vector.getString(row);
      case BINARY -> vector.getBinary(row);
      case DATE -> LocalDate.ofEpochDay(vector.getInt(row));
      case TIMESTAMP -> instant(vector.getLong(row));
      case TIMESTAMP_NTZ -> localTime(vector.getLong(row));
      case VARIANT ->
          Variants.decode(vector.getChild(0).getBinary(row), vector.getChild(1).getBinary(row));
    };
  }
}
