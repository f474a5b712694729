package dev.deltarecords.sql.internal.delta;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.sql.internal.text.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A Delta schema stores {@code CHAR} and {@code VARCHAR} as strings, with a copy of the column's
 * type beside them that has the limits.
 */
public final class BoundedText {
  private BoundedText() {}

  /** Whether a type has a limit on text at any depth. */
  public static boolean isIn(DataType type) {
    return type instanceof CharType || inside(type).stream().anyMatch(BoundedText::isIn);
  }

  /** Whether the copy would have a name that Spark writes without the quotes it needs. */
  public static boolean hasOddName(DataType type) {
    return (type instanceof StructType struct
            && !struct.fields().stream().allMatch(field -> isPlain(field.name())))
        || inside(type).stream().anyMatch(BoundedText::hasOddName);
  }

  /** Returns the copy, as Spark spells it. */
  static String copyOf(DataType type) {
    if (type instanceof StructType struct) {
      return struct.fields().stream()
          .map(
              field ->
                  (isPlain(field.name()) ? field.name() : Quoting.identifier(field.name()))
                      + ":"
                      + copyOf(field.type()))
          .collect(joining(",", "struct<", ">"));
    } else if (type.isNested()) {
      return inside(type).stream()
          .map(BoundedText::copyOf)
          .collect(joining(",", type instanceof MapType ? "map<" : "array<", ">"));
    }
    return type instanceof OpaqueType ? "void" : type.ddl().toLowerCase(Locale.ROOT);
  }

  /** Gives a type the limits of its copy; empty if there is a copy that cannot be read. */
  static Optional<DataType> restore(DataType type, String copy) {
    try {
      return Optional.of(copy.isEmpty() ? type : restore(type, DataType.parse(copy)));
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * Fields pair by position, since Spark enforces the limits that way and leaves old names in the
   * copy.
   */
  private static DataType restore(DataType type, DataType copy) {
    if (type instanceof StructType struct && copy instanceof StructType other) {
      List<StructField> fields = new ArrayList<>(struct.fields());
      for (int i = 0; i < Math.min(fields.size(), other.fields().size()); i++) {
        fields.set(
            i,
            Column.of(fields.get(i))
                .withType(restore(fields.get(i).type(), other.fields().get(i).type()))
                .toField());
      }
      return new StructType(fields);
    } else if (type instanceof ArrayType array && copy instanceof ArrayType other) {
      return new ArrayType(restore(array.element(), other.element()));
    } else if (type instanceof MapType map && copy instanceof MapType other) {
      return new MapType(restore(map.key(), other.key()), restore(map.value(), other.value()));
    }
    return type == ScalarType.STRING && copy instanceof CharType ? copy : type;
  }

  private static List<DataType> inside(DataType type) {
    return Column.of("", type).inside().stream().map(Column::type).toList();
  }

  /** Spark reads other letters only between backticks. */
  private static boolean isPlain(String name) {
    return name.matches("[A-Za-z_][A-Za-z0-9_]*");
  }
}
