package dev.deltarecords.domain.internal.evaluation;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.evaluation.Formula.Unsupported;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The type of a term. Unlike {@link DataType}, it has a kind to switch on and a type for a bare
 * {@code NULL}, and it leaves out what evaluation ignores: nullability, comments and lengths.
 *
 * @param parts an array's element, a map's key and value, or a struct's fields
 * @param names the names of a struct's fields
 */
record Type(Kind kind, int precision, int scale, List<Type> parts, List<String> names) {
  /** Numbers are in the order in which they widen. */
  enum Kind {
    VOID,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    DECIMAL,
    FLOAT,
    DOUBLE,
    STRING,
    BINARY,
    DATE,
    TIMESTAMP_NTZ,
    TIMESTAMP,
    VARIANT,
    ARRAY,
    MAP,
    STRUCT
  }

  static final int MAX_DIGITS = 38;

  static final Type VOID = plain(Kind.VOID);
  static final Type BOOLEAN = plain(Kind.BOOLEAN);
  static final Type TINYINT = plain(Kind.TINYINT);
  static final Type SMALLINT = plain(Kind.SMALLINT);
  static final Type INT = plain(Kind.INT);
  static final Type BIGINT = plain(Kind.BIGINT);
  static final Type FLOAT = plain(Kind.FLOAT);
  static final Type DOUBLE = plain(Kind.DOUBLE);
  static final Type STRING = plain(Kind.STRING);
  static final Type BINARY = plain(Kind.BINARY);
  static final Type DATE = plain(Kind.DATE);
  static final Type TIMESTAMP_NTZ = plain(Kind.TIMESTAMP_NTZ);
  static final Type TIMESTAMP = plain(Kind.TIMESTAMP);

  private static Type plain(Kind kind) {
    return new Type(kind, 0, 0, List.of(), List.of());
  }

  static Type decimal(int precision, int scale) {
    if (precision < 1 || precision > MAX_DIGITS || scale > precision) {
      throw new Unsupported("the type DECIMAL(" + precision + "," + scale + ")");
    }
    return new Type(Kind.DECIMAL, precision, scale, List.of(), List.of());
  }

  static Type array(Type element) {
    return new Type(Kind.ARRAY, 0, 0, List.of(element), List.of());
  }

  static Type map(Type key, Type value) {
    return new Type(Kind.MAP, 0, 0, List.of(key, value), List.of());
  }

  static Type struct(List<String> names, List<Type> fields) {
    return new Type(Kind.STRUCT, 0, 0, List.copyOf(fields), List.copyOf(names));
  }

  static Type of(DataType type) {
    if (type instanceof ScalarType scalar) {
      return plain(Kind.valueOf(scalar.name()));
    }
    if (type instanceof CharType) {
      return STRING;
    }
    if (type instanceof DecimalType decimal) {
      return decimal(decimal.precision(), decimal.scale());
    }
    if (type instanceof ArrayType array) {
      return array(of(array.element()));
    }
    if (type instanceof MapType map) {
      return map(of(map.key()), of(map.value()));
    }
    if (type instanceof StructType struct) {
      return struct(
          struct.fields().stream().map(StructField::name).toList(),
          struct.fields().stream().map(field -> of(field.type())).toList());
    }
    throw new Unsupported("the type " + type);
  }

  DataType toDataType() {
    return switch (kind) {
      case VOID -> new OpaqueType("void");
      case DECIMAL -> new DecimalType(precision, scale);
      case ARRAY -> new ArrayType(part(0).toDataType());
      case MAP -> new MapType(part(0).toDataType(), part(1).toDataType());
      case STRUCT ->
          new StructType(
              IntStream.range(0, parts.size())
                  .mapToObj(i -> StructField.of(names.get(i), part(i).toDataType()))
                  .toList());
      default -> ScalarType.valueOf(kind.name());
    };
  }

  Type part(int index) {
    return parts.get(index);
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean isIntegral() {
    return isBetween(Kind.TINYINT, Kind.BIGINT);
  }

  boolean isFloating() {
    return isBetween(Kind.FLOAT, Kind.DOUBLE);
  }

  boolean isNumeric() {
    return isBetween(Kind.TINYINT, Kind.DOUBLE);
  }

  boolean isDatetime() {
    return isBetween(Kind.DATE, Kind.TIMESTAMP);
  }

  boolean isNested() {
    return isBetween(Kind.ARRAY, Kind.STRUCT);
  }

  /** Whether Java's {@code equals} on its values is SQL's. */
  boolean isHashable() {
    return !isFloating() && !isNested() && !is(Kind.BINARY) && !is(Kind.VARIANT);
  }

  private boolean isBetween(Kind first, Kind last) {
    return kind.compareTo(first) >= 0 && kind.compareTo(last) <= 0;
  }

  /** Returns the digits before the point of a decimal. */
  int wholeDigits() {
    return precision - scale;
  }

  /** Returns the decimal type that Spark gives to an integral one, or a decimal as it is. */
  Type asDecimal() {
    return switch (kind) {
      case TINYINT -> decimal(3, 0);
      case SMALLINT -> decimal(5, 0);
      case INT -> decimal(10, 0);
      case BIGINT -> decimal(20, 0);
      default -> this;
    };
  }

  @Override
  public String toString() {
    return switch (kind) {
      case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
      case ARRAY, MAP -> parts.stream().map(Type::toString).collect(joining(", ", kind + "<", ">"));
      case STRUCT ->
          IntStream.range(0, parts.size())
              .mapToObj(i -> names.get(i) + ": " + part(i))
              .collect(joining(", ", "STRUCT<", ">"));
      default -> kind.name();
    };
  }
}
