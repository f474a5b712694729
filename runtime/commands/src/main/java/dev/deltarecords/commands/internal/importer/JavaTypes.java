package dev.deltarecords.commands.internal.importer;

import dev.deltarecords.domain.internal.JavaScalars;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Chooses the Java type of a column, and says what that type leaves open. */
final class JavaTypes {

  private final Set<String> imports;
  private final BiFunction<StructType, String, String> structs;

  /** Takes the imports to add to, and what declares a record for a struct and a name. */
  JavaTypes(Set<String> imports, BiFunction<StructType, String, String> structs) {
    this.imports = imports;
    this.structs = structs;
  }

  static boolean isPrimitive(Column column) {
    return !column.nullable() && JavaScalars.primitive(column.type()).isPresent();
  }

  /** Returns how many of a constructor's parameter slots the column takes. */
  static int slots(Column column) {
    return isPrimitive(column)
            && (column.type() == ScalarType.BIGINT || column.type() == ScalarType.DOUBLE)
        ? 2
        : 1;
  }

  String of(Column column) {
    if (isPrimitive(column)) {
      return JavaScalars.primitive(column.type()).orElseThrow();
    }
    String type = reference(column.type(), column.name());
    if (!column.nullable()) {
      return type;
    }
    imports.add("org.jspecify.annotations.Nullable");
    return column.type() == ScalarType.BINARY ? "byte @Nullable []" : "@Nullable " + type;
  }

  /** Adds the digits of decimals, or the whole type where nothing less says it. */
  static void complete(Annotation column, DataType type) {
    List<DataType> open = open(type).distinct().toList();
    if (open.size() == 1 && open.get(0) instanceof DecimalType decimal) {
      column.code("precision", decimal.precision());
      if (decimal.scale() != 0) {
        column.code("scale", decimal.scale());
      }
    } else if (!open.isEmpty()) {
      column.text("type", type.ddl());
    }
  }

  /** A struct's fields speak for themselves. */
  private static Stream<DataType> open(DataType type) {
    if (type instanceof ArrayType array) {
      return open(array.element());
    } else if (type instanceof MapType map) {
      return Stream.concat(open(map.key()), open(map.value()));
    }
    return type instanceof DecimalType || type == ScalarType.VARIANT || type instanceof CharType
        ? Stream.of(type)
        : Stream.empty();
  }

  private String reference(DataType type, String name) {
    if (type instanceof ArrayType array) {
      return imported(List.class)
          + "<"
          + reference(array.element(), Identifiers.singular(name))
          + ">";
    } else if (type instanceof MapType map) {
      return imported(Map.class)
          + "<"
          + reference(map.key(), name + "_key")
          + ", "
          + reference(map.value(), Identifiers.singular(name))
          + ">";
    } else if (type instanceof StructType struct) {
      return structs.apply(struct, name);
    } else if (type instanceof CharType) {
      return "String";
    } else if (type instanceof DecimalType) {
      return imported(BigDecimal.class);
    }
    String qualified = JavaScalars.reference((ScalarType) type);
    if (qualified.contains(".") && !qualified.startsWith("java.lang.")) {
      imports.add(qualified);
    }
    return JavaScalars.simpleReference((ScalarType) type);
  }

  private String imported(Class<?> type) {
    imports.add(type.getName());
    return type.getSimpleName();
  }
}
