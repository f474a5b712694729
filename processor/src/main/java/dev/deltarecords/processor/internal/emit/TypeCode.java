package dev.deltarecords.processor.internal.emit;

import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes expressions for column types. Each distinct struct gets a method. */
final class TypeCode {
  private final Imports imports;
  private final Helpers helpers;
  private final Map<StructType, String> structs = new HashMap<>();

  TypeCode(Imports imports, Helpers helpers) {
    this.imports = imports;
    this.helpers = helpers;
  }

  /** Returns an expression for the type of the column or field with this name. */
  String of(DataType type, String name) {
    if (type instanceof DecimalType decimal) {
      return imports.create(DecimalType.class, decimal.precision() + ", " + decimal.scale());
    } else if (type instanceof CharType text) {
      return imports.create(CharType.class, text.length() + ", " + text.varying());
    } else if (type instanceof ArrayType array) {
      return imports.create(ArrayType.class, of(array.element(), name));
    } else if (type instanceof MapType map) {
      return imports.create(MapType.class, of(map.key(), name), of(map.value(), name));
    } else if (type instanceof StructType struct) {
      String call = structs.get(struct);
      if (call == null) {
        call = addMethod(struct, name);
        structs.put(struct, call);
      }
      return call;
    }
    return imports.constant((ScalarType) type);
  }

  private String addMethod(StructType struct, String name) {
    String method = helpers.newName("structOf", name);
    List<String> fields = struct.fields().stream().map(this::field).toList();
    String value =
        fields.size() <= Helpers.METHOD_SIZE
            ? imports.call(StructType.class, "of", JavaText.lines(fields))
            : imports.create(StructType.class, helpers.longList(StructField.class, fields));
    return helpers.addReturning(imports.name(StructType.class), method, value);
  }

  private String field(StructField field) {
    String type = of(field.type(), field.name());
    return new Calls(imports.call(StructField.class, "of", JavaText.literal(field.name()), type))
        .when(!field.nullable(), "notNull")
        .text("withComment", field.comment())
        .text("withRenamedFrom", field.renamedFrom())
        .build();
  }
}
