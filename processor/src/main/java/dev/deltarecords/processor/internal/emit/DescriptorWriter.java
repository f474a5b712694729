package dev.deltarecords.processor.internal.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.processor.internal.check.CheckedTable;
import dev.deltarecords.processor.internal.emit.BuilderCalls.Statement;
import dev.deltarecords.processor.internal.source.Component;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.Text;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderTable} for the record {@code Order}. */
public final class DescriptorWriter {
  private DescriptorWriter() {}

  /** For a record with errors, writes a class that only spares its users errors of their own. */
  public static JavaSource write(CheckedTable checked, String className, Sources sources) {
    TypeSource record = checked.record();
    Map<String, String> constants = JavaNames.constants(checked.columns());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(className)
            .addJavadoc(
                "The table that {@code $L} declares, and the names of its columns.\n",
                record.localName())
            .addAnnotation(marker(checked))
            .addModifiers(Modifier.FINAL);
    if (record.visibility() == TypeSource.Visibility.PUBLIC) {
      type.addModifiers(Modifier.PUBLIC);
    }
    type.addField(
        constant(TableName.class, "NAME")
            .initializer(BuilderCalls.name(checked.name().orElse(TableName.of("", "", ""))))
            .build());
    constants.forEach(
        (column, name) ->
            type.addField(
                constant(String.class, name).initializer(JavaText.code("$S", column)).build()));

    Helpers helpers = new Helpers();
    MethodSpec.Builder snapshot =
        MethodSpec.methodBuilder("snapshot")
            .addJavadoc("Returns the table as it was declared when this class was compiled.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(DesiredTable.class);
    if (checked.table().isPresent()) {
      build(snapshot, BuilderCalls.of(checked.table().get(), constants, helpers), helpers);
    } else {
      snapshot.addStatement(
          "throw new $T($S)", IllegalStateException.class, record.name() + " has compile errors.");
    }
    type.addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
        .addMethod(snapshot.build());
    RowMethods.add(type, checked, sources);
    type.addMethods(helpers.methods());
    return JavaSource.of(record.packageName(), type.build(), sources);
  }

  private static FieldSpec.Builder constant(Class<?> type, String name) {
    return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
  }

  private static void build(
      MethodSpec.Builder snapshot, List<Statement> statements, Helpers helpers) {
    snapshot.addStatement(
        "$T table = $T.builder(NAME)", DesiredTable.Builder.class, DesiredTable.class);
    List<List<Statement>> parts = split(statements);
    for (List<Statement> part : parts) {
      MethodSpec.Builder method =
          parts.size() == 1
              ? snapshot
              : helpers.start("addPart", "").addParameter(DesiredTable.Builder.class, "table");
      part.forEach(statement -> method.addStatement(statement.code()));
      if (parts.size() > 1) {
        snapshot.addStatement("$L(table)", helpers.add(method));
      }
    }
    snapshot.addStatement("return table.build()");
  }

  private static List<List<Statement>> split(List<Statement> statements) {
    List<List<Statement>> parts = new ArrayList<>();
    int size = Helpers.METHOD_SIZE;
    for (Statement statement : statements) {
      size += statement.size();
      if (size > Helpers.METHOD_SIZE) {
        parts.add(new ArrayList<>());
        size = statement.size();
      }
      parts.get(parts.size() - 1).add(statement);
    }
    return parts;
  }

  private static AnnotationSpec marker(CheckedTable checked) {
    AnnotationSpec.Builder marker =
        JavaSource.marker().addMember("from", "$S", checked.record().name());
    checked
        .name()
        .ifPresent(name -> marker.addMember("table", JavaText.code("$S", name.toString())));
    addList(marker, "keys", checked.keys().stream().map(Text::value).toList());
    addList(marker, "nullable", components(checked.record(), Component::markedNullable));
    addList(marker, "nonNull", components(checked.record(), Component::markedNonNull));
    return marker.build();
  }

  private static List<String> components(TypeSource record, Predicate<Component> test) {
    return record.components().stream().filter(test).map(Component::name).toList();
  }

  private static void addList(AnnotationSpec.Builder marker, String member, List<String> items) {
    if (!items.isEmpty()) {
      marker.addMember(member, "{$L}", BuilderCalls.strings(items));
    }
  }
}
