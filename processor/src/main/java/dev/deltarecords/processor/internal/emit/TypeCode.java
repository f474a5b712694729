package dev.deltarecords.processor.internal.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes expressions for column types. Each distinct struct gets a method. */
final class TypeCode {
  private static final Map<ScalarType, CodeBlock> SCALARS = new EnumMap<>(ScalarType.class);

  static {
    for (ScalarType type : ScalarType.values()) {
      SCALARS.put(type, CodeBlock.of("$T.$L", ScalarType.class, type.name()));
    }
  }

  private final Helpers helpers;
  private final Map<StructType, String> structs = new HashMap<>();

  TypeCode(Helpers helpers) {
    this.helpers = helpers;
  }

  /** Returns an expression for the type of the column or field with this name. */
  CodeBlock of(DataType type, String name) {
    if (type instanceof DecimalType decimal) {
      return CodeBlock.of(
          "new $T($L, $L)", DecimalType.class, decimal.precision(), decimal.scale());
    } else if (type instanceof CharType text) {
      return CodeBlock.of("new $T($L, $L)", CharType.class, text.length(), text.varying());
    } else if (type instanceof ArrayType array) {
      return CodeBlock.of("new $T($L)", ArrayType.class, of(array.element(), name));
    } else if (type instanceof MapType map) {
      return CodeBlock.of(
          "new $T($L, $L)", MapType.class, of(map.key(), name), of(map.value(), name));
    } else if (type instanceof StructType struct) {
      String method = structs.get(struct);
      if (method == null) {
        method = method(struct, name);
        structs.put(struct, method);
      }
      return CodeBlock.of("$L()", method);
    }
    return requireNonNull(SCALARS.get((ScalarType) type));
  }

  private String method(StructType struct, String name) {
    MethodSpec.Builder method = helpers.start("structOf", name).returns(StructType.class);
    List<CodeBlock> fields = struct.fields().stream().map(this::field).toList();
    if (fields.size() <= Helpers.METHOD_SIZE) {
      method.addStatement("return $T.of($L)", StructType.class, Helpers.lines(fields));
    } else {
      method.addStatement(
          "return new $T($L)", StructType.class, helpers.longList(StructField.class, fields));
    }
    return helpers.add(method);
  }

  private CodeBlock field(StructField field) {
    return new Calls(
            JavaText.code(
                "$T.of($S, $L)", StructField.class, field.name(), of(field.type(), field.name())))
        .when(!field.nullable(), "notNull")
        .text("withComment", field.comment())
        .text("withRenamedFrom", field.renamedFrom())
        .build();
  }
}
