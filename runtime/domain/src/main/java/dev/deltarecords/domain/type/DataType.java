package dev.deltarecords.domain.type;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.internal.Nesting;

/** The type of a column or field. {@code toString()} gives the spelling used in reports. */
public sealed interface DataType
    permits ScalarType, DecimalType, CharType, OpaqueType, ArrayType, MapType, StructType {
  /**
   * Parses a type written in Spark DDL, such as {@code MAP<STRING, DECIMAL(12,2)>}.
   *
   * @throws IllegalArgumentException if the text is not a supported type
   */
  static DataType parse(String ddl) {
    return TypeParser.declared(ddl);
  }

  /**
   * Parses a type that a catalog reported. Unlike {@link #parse}, it reads {@code CHAR(n)} and
   * {@code VARCHAR(n)} as {@code STRING}.
   *
   * @throws IllegalArgumentException if the text is not a supported type
   */
  static DataType parseObserved(String ddl) {
    return TypeParser.observed(ddl);
  }

  /** Returns this type in Spark DDL, with the nullability and comments of its fields. */
  String ddl();

  /**
   * Returns this type as a {@code CAST} can name it: with no comments, no NOT NULL and no limits on
   * text.
   *
   * @hidden
   */
  @Internal
  default String castDdl() {
    return Nesting.plain(this).ddl();
  }

  /** Whether {@code type} is this type or occurs at any depth inside it. */
  boolean contains(ScalarType type);

  /** Whether this is an array, a map or a struct. */
  default boolean isNested() {
    return this instanceof ArrayType || this instanceof MapType || this instanceof StructType;
  }

  /**
   * Whether the two types are equal but for comments, rename hints, limits on the length of text
   * and the case of field names.
   */
  default boolean hasStructureOf(DataType other) {
    return equals(other);
  }

  /** Whether Delta can change this type to {@code wider} without rewriting or losing a value. */
  default boolean widensTo(DataType wider) {
    return false;
  }
}
