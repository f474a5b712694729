package dev.deltarecords.domain.internal;

import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.ScalarType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which Java types stand for each scalar column type, for the processor, imports and messages. */
public final class JavaScalars {
  /**
   * One column type's Java types, by qualified name.
   *
   * @param primitive empty if there is none
   * @param usual the reference type to write or recommend
   * @param others further types that are stored the same way
   */
  private record Entry(String primitive, String usual, List<String> others) {
    Entry(String primitive, String usual, String... others) {
      this(primitive, usual, List.of(others));
    }
  }

  private static final Map<String, ScalarType> BY_NAME = byName();

  private JavaScalars() {}

  private static Entry entry(ScalarType type) {
    return switch (type) {
      case BOOLEAN -> new Entry("boolean", "java.lang.Boolean");
      case TINYINT -> new Entry("byte", "java.lang.Byte");
      case SMALLINT -> new Entry("short", "java.lang.Short");
      case INT -> new Entry("int", "java.lang.Integer", "java.util.OptionalInt");
      case BIGINT -> new Entry("long", "java.lang.Long", "java.util.OptionalLong");
      case FLOAT -> new Entry("float", "java.lang.Float");
      case DOUBLE -> new Entry("double", "java.lang.Double", "java.util.OptionalDouble");
      case STRING -> new Entry("", "java.lang.String", "java.util.UUID");
      case BINARY -> new Entry("", "byte[]");
      case DATE -> new Entry("", "java.time.LocalDate");
      case TIMESTAMP -> new Entry("", "java.time.Instant", "java.time.OffsetDateTime");
      case TIMESTAMP_NTZ -> new Entry("", "java.time.LocalDateTime");
      // As JSON text it needs no library, but then the record has to state the type.
      case VARIANT ->
          new Entry(
              "",
              "java.lang.String",
              "com.fasterxml.jackson.databind.JsonNode",
              "tools.jackson.databind.JsonNode");
    };
  }

  /** Returns the column type that a Java type has unless the record states another. */
  public static Optional<ScalarType> columnType(String qualifiedName) {
    return Optional.ofNullable(BY_NAME.get(qualifiedName));
  }

  /** Returns the primitive type for a column that is {@code NOT NULL}, if Java has one. */
  public static Optional<String> primitive(DataType type) {
    return type instanceof ScalarType scalar
        ? Optional.of(entry(scalar).primitive()).filter(name -> !name.isEmpty())
        : Optional.empty();
  }

  /** Returns the qualified name of the usual reference type. */
  public static String reference(ScalarType type) {
    return entry(type).usual();
  }

  /** Returns the simple name of the usual reference type. */
  public static String simpleReference(ScalarType type) {
    return reference(type).substring(reference(type).lastIndexOf('.') + 1);
  }

  /** A Java type that serves two column types belongs to the first. */
  private static Map<String, ScalarType> byName() {
    Map<String, ScalarType> types = new HashMap<>();
    for (ScalarType type : ScalarType.values()) {
      primitive(type).ifPresent(name -> types.put(name, type));
      types.putIfAbsent(reference(type), type);
      entry(type).others().forEach(name -> types.put(name, type));
    }
    return Map.copyOf(types);
  }
}
