package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.ScalarType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads one file's primitive values as the table's types, which may have been widened since. */
final class Scalars {
  private static final int REPLACEMENT = 0xFFFD;
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();
  private static final long MICROS_OF_1900 =
      TimeUnit.DAYS.toMicros(LocalDate.of(1900, 1, 1).toEpochDay());

  /** What to do with text that is not valid UTF-8, which Spark can store and Java cannot hold. */
  enum BadText {
    /** Gives U+FFFD for the bad bytes, as Spark does when it returns a row. */
    REPLACE,
    /** Fails, for rows that are to be written back. */
    REFUSE
  }

  private final BadText badText;
  private final boolean legacyCalendar;
  private final boolean legacyInt96;

  /** Takes the footer's key-value pairs, in which Spark says which calendar it wrote in. */
  Scalars(Map<String, String> footer, BadText badText) {
    this.badText = badText;
    String spark = footer.getOrDefault("org.apache.spark.version", "");
    this.legacyCalendar =
        spark.matches("[12]\\..*") || footer.containsKey("org.apache.spark.legacyDateTime");
    this.legacyInt96 =
        spark.matches("([12]|3\\.0)\\..*") || footer.containsKey("org.apache.spark.legacyINT96");
  }

  static IllegalArgumentException mismatch(Type stored, DataType type) {
    return new IllegalArgumentException(
        "A file has \""
            + stored.toString().replaceAll("\\s+", " ").strip()
            + "\" where the table has "
            + type.ddl()
            + ".");
  }

  /** Returns a converter that drops whatever it is given. */
  static PrimitiveConverter ignoring() {
    return new Leaf(PrimitiveTypeName.BOOLEAN, unused -> {}, whole -> 0, real -> 0, bytes -> 0) {
      @Override
      public boolean hasDictionarySupport() {
        return false;
      }
    };
  }

  PrimitiveConverter converter(PrimitiveType stored, DataType type, Consumer<Object> sink) {
    PrimitiveTypeName kind = stored.getPrimitiveTypeName();
    return switch (kind) {
      case BOOLEAN -> {
        require(type == ScalarType.BOOLEAN, stored, type);
        yield new Leaf(kind, sink, null, null, null);
      }
      case INT32, INT64 -> new Leaf(kind, sink, whole(stored, type), null, null);
      case FLOAT, DOUBLE -> {
        boolean single = type == ScalarType.FLOAT && kind == PrimitiveTypeName.FLOAT;
        require(single || type == ScalarType.DOUBLE, stored, type);
        yield new Leaf(kind, sink, null, single ? real -> (float) real : real -> real, null);
      }
      case INT96 -> {
        LongFunction<Object> time = time(stored, type, legacyInt96);
        yield new Leaf(kind, sink, null, null, bytes -> time.apply(micros(bytes)));
      }
      case BINARY, FIXED_LEN_BYTE_ARRAY -> new Leaf(kind, sink, null, null, bytes(stored, type));
    };
  }

  private static void require(boolean fits, Type stored, DataType type) {
    if (!fits) {
      throw mismatch(stored, type);
    }
  }

  private LongFunction<Object> whole(PrimitiveType stored, DataType type) {
    LogicalTypeAnnotation meaning = stored.getLogicalTypeAnnotation();
    boolean narrow = stored.getPrimitiveTypeName() == PrimitiveTypeName.INT32;
    if (meaning instanceof TimestampLogicalTypeAnnotation timestamp) {
      require(timestamp.getUnit() != LogicalTypeAnnotation.TimeUnit.NANOS, stored, type);
      long factor = timestamp.getUnit() == LogicalTypeAnnotation.TimeUnit.MILLIS ? 1000 : 1;
      LongFunction<Object> time = time(stored, type, legacyCalendar);
      return count -> time.apply(Math.multiplyExact(count, factor));
    } else if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
      Function<BigDecimal, Object> scaled = decimal(stored, type);
      int scale = decimal.getScale();
      return digits -> scaled.apply(BigDecimal.valueOf(digits, scale));
    } else if (LogicalTypeAnnotation.dateType().equals(meaning)
        || (narrow && meaning == null && type == ScalarType.DATE)) {
      require(type == ScalarType.DATE || type == ScalarType.TIMESTAMP_NTZ, stored, type);
      return day -> {
        requireModern(!legacyCalendar || day >= FIRST_GREGORIAN_DAY, stored);
        LocalDate date = LocalDate.ofEpochDay(day);
        return type == ScalarType.DATE ? date : date.atStartOfDay();
      };
    }
    require(meaning == null || meaning instanceof IntLogicalTypeAnnotation, stored, type);
    boolean unsigned = meaning instanceof IntLogicalTypeAnnotation integer && !integer.isSigned();
    if (unsigned && !narrow) {
      Function<BigDecimal, Object> scaled = decimal(stored, type);
      return bits -> scaled.apply(new BigDecimal(Long.toUnsignedString(bits)));
    }
    LongFunction<Object> number = number(stored, type, narrow);
    return unsigned ? bits -> number.apply(Integer.toUnsignedLong((int) bits)) : number;
  }

  private static LongFunction<Object> number(PrimitiveType stored, DataType type, boolean narrow) {
    if (type == ScalarType.BIGINT) {
      return value -> value;
    } else if (type == ScalarType.INT) {
      return Math::toIntExact;
    } else if (type == ScalarType.SMALLINT) {
      return value -> {
        require(value == (short) value, stored, type);
        return (short) value;
      };
    } else if (type == ScalarType.TINYINT) {
      return value -> {
        require(value == (byte) value, stored, type);
        return (byte) value;
      };
    } else if (type == ScalarType.DOUBLE && narrow) {
      return value -> (double) value;
    }
    Function<BigDecimal, Object> scaled = decimal(stored, type);
    return value -> scaled.apply(BigDecimal.valueOf(value));
  }

  private static Function<BigDecimal, Object> decimal(PrimitiveType stored, DataType type) {
    require(type instanceof DecimalType, stored, type);
    int scale = ((DecimalType) type).scale();
    return number -> number.setScale(scale, RoundingMode.UNNECESSARY);
  }

  private Function<Binary, Object> bytes(PrimitiveType stored, DataType type) {
    if (stored.getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation decimal) {
      Function<BigDecimal, Object> scaled = decimal(stored, type);
      return bytes ->
          scaled.apply(new BigDecimal(new BigInteger(bytes.getBytes()), decimal.getScale()));
    } else if (type == ScalarType.BINARY) {
      return Binary::getBytes;
    } else if (type instanceof CharType) {
      return bytes -> PlainValues.padded(text(bytes), type);
    }
    require(type == ScalarType.STRING, stored, type);
    return this::text;
  }

  private String text(Binary bytes) {
    String text = bytes.toStringUsingUTF8();
    if (badText == BadText.REFUSE
        && text.indexOf(REPLACEMENT) >= 0
        && !Binary.fromString(text).equals(bytes)) {
      throw new IllegalArgumentException(
          "It holds text that is not valid UTF-8, which a rewrite by this backend would alter. Sync this change on Spark or Databricks.");
    }
    return text;
  }

  private static LongFunction<Object> time(PrimitiveType stored, DataType type, boolean legacy) {
    if (type == ScalarType.TIMESTAMP_NTZ) {
      return PlainValues::localTime;
    }
    require(type == ScalarType.TIMESTAMP, stored, type);
    return micros -> {
      requireModern(!legacy || micros >= MICROS_OF_1900, stored);
      return PlainValues.instant(micros);
    };
  }

  private static long micros(Binary int96) {
    ByteBuffer bytes = int96.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    long nanos = bytes.getLong();
    return TimeUnit.DAYS.toMicros(bytes.getInt() - JULIAN_DAY_OF_1970) + nanos / 1000;
  }

  /** Spark shifts such values by tables of its own, which depend on the writer's time zone. */
  private static void requireModern(boolean modern, Type stored) {
    if (!modern) {
      throw new IllegalArgumentException(
          stored.getName()
              + " has a date before 1582 or a time before 1900 in Spark's legacy calendar, which only Spark can convert.");
    }
  }

  /** Has the one conversion that its kind of value needs. */
  private static class Leaf extends PrimitiveConverter {
    /** So many of a dictionary's values are converted once, and shared between rows. */
    private static final int SHARED = 8192;

    private final PrimitiveTypeName kind;
    private final Consumer<Object> sink;
    private final @Nullable LongFunction<Object> whole;
    private final @Nullable DoubleFunction<Object> real;
    private final @Nullable Function<Binary, Object> bytes;
    private @Nullable IntFunction<Object> lookUp;
    private @Nullable Object[] shared = {};

    Leaf(
        PrimitiveTypeName kind,
        Consumer<Object> sink,
        @Nullable LongFunction<Object> whole,
        @Nullable DoubleFunction<Object> real,
        @Nullable Function<Binary, Object> bytes) {
      this.kind = kind;
      this.sink = sink;
      this.whole = whole;
      this.real = real;
      this.bytes = bytes;
    }

    @Override
    public void addBoolean(boolean value) {
      sink.accept(value);
    }

    @Override
    public void addInt(int value) {
      addLong(value);
    }

    @Override
    public void addLong(long value) {
      sink.accept(requireNonNull(whole).apply(value));
    }

    @Override
    public void addFloat(float value) {
      addDouble(value);
    }

    @Override
    public void addDouble(double value) {
      sink.accept(requireNonNull(real).apply(value));
    }

    @Override
    public void addBinary(Binary value) {
      sink.accept(requireNonNull(bytes).apply(value));
    }

    @Override
    public boolean hasDictionarySupport() {
      return true;
    }

    @Override
    public void setDictionary(Dictionary dictionary) {
      shared = new @Nullable Object[Math.min(dictionary.getMaxId() + 1, SHARED)];
      lookUp =
          switch (kind) {
            case INT32 -> id -> requireNonNull(whole).apply(dictionary.decodeToInt(id));
            case INT64 -> id -> requireNonNull(whole).apply(dictionary.decodeToLong(id));
            case FLOAT -> id -> requireNonNull(real).apply(dictionary.decodeToFloat(id));
            case DOUBLE -> id -> requireNonNull(real).apply(dictionary.decodeToDouble(id));
            default -> id -> requireNonNull(bytes).apply(dictionary.decodeToBinary(id));
          };
    }

    @Override
    public void addValueFromDictionary(int id) {
      Object value = id < shared.length ? shared[id] : null;
      if (value == null) {
        value = requireNonNull(lookUp).apply(id);
        if (id < shared.length) {
          shared[id] = value;
        }
      }
      sink.accept(value);
    }
  }
}
