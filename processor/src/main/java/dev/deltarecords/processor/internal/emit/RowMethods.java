package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.deltarecords.processor.internal.check.CheckedTable;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.Arrays;
import javax.lang.model.element.Modifier;

/**
 * Adds {@code rowType()} and {@code rows(engine)} to a descriptor. It names the engine's types,
 * which the processor never loads.
 */
final class RowMethods {
  private static final ClassName ROW_TYPE =
      ClassName.get("dev.deltarecords.engine.rows", "RowType");
  private static final ClassName ROWS = ROW_TYPE.peerClass("Rows");

  private RowMethods() {}

  /** Adds nothing where they would not compile: without the engine, or for a private record. */
  static void add(TypeSpec.Builder descriptor, CheckedTable checked, Sources sources) {
    TypeSource source = checked.record();
    if (source.visibility() == TypeSource.Visibility.PRIVATE
        || !sources.isTaken(ROW_TYPE.packageName(), ROW_TYPE.simpleName())) {
      return;
    }
    String[] names = source.localName().split("\\.", -1);
    ClassName record =
        ClassName.get(source.packageName(), names[0], Arrays.copyOfRange(names, 1, names.length));
    CodeBlock layouts =
        checked.layouts().stream()
            .map(layout -> JavaText.code("$S", layout))
            .collect(CodeBlock.joining(",\n"));
    descriptor
        // Naming the record must not add a warning to a build that had none.
        .addAnnotation(
            AnnotationSpec.builder(SuppressWarnings.class)
                .addMember(
                    "value", "{$S, $S, $S, $S}", "all", "auxiliaryclass", "deprecation", "removal")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("rowType")
                .addJavadoc("Returns the binding of the record's components to the columns.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ParameterizedTypeName.get(ROW_TYPE, record))
                .addStatement("return $T.of($T.class, snapshot(),\n$L)", ROW_TYPE, record, layouts)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("rows")
                .addJavadoc("Returns the table's rows, to append and read.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(ParameterizedTypeName.get(ROWS, record))
                .addParameter(ClassName.bestGuess(SchemaWriter.ENGINE), "engine")
                .addStatement("return engine.rows(rowType())")
                .build());
  }
}
