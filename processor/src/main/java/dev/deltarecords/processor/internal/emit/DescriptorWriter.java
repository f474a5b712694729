package dev.deltarecords.processor.internal.emit;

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
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Writes {@code OrderTable} for the record {@code Order}. */
public final class DescriptorWriter {
  private DescriptorWriter() {}

  /** For a record with errors, writes a class that only spares its users errors of their own. */
  public static JavaSource write(CheckedTable checked, String className, Sources sources) {
    TypeSource record = checked.record();
    String outermost = record.localName().split("\\.", -1)[0];
    Imports imports = new Imports(record.packageName(), List.of(className, outermost), sources);
    Helpers helpers = new Helpers(imports);
    Map<String, String> constants = JavaNames.constants(checked.columns());

    List<String> members = new ArrayList<>();
    members.add(fields(checked.name().orElse(TableName.of("", "", "")), constants, imports));
    members.add("private " + className + "() {}");
    members.add(
        JavaText.method(
            "Returns the table as it was declared when this class was compiled.",
            "public static " + imports.name(DesiredTable.class) + " snapshot()",
            checked.table().isPresent()
                ? build(
                    BuilderCalls.of(checked.table().get(), constants, imports, helpers),
                    imports,
                    helpers)
                : refuse(record, imports)));
    String annotations = marker(checked, imports);
    if (RowMethods.fit(record, sources)) {
      annotations += RowMethods.suppression(imports);
      members.addAll(RowMethods.of(checked, imports));
    }
    members.addAll(helpers.methods());
    String access = record.visibility() == TypeSource.Visibility.PUBLIC ? "public " : "";
    String javadoc =
        "The table that {@code " + record.localName() + "} declares, and the names of its columns.";
    return JavaSource.of(
        className,
        JavaText.type(javadoc, annotations + access + "final class " + className, members),
        imports);
  }

  private static String fields(TableName name, Map<String, String> constants, Imports imports) {
    StringJoiner fields = new StringJoiner("\n");
    fields.add(field(imports.name(TableName.class), "NAME", BuilderCalls.name(name, imports)));
    String string = imports.name(String.class);
    constants.forEach(
        (column, constant) -> fields.add(field(string, constant, JavaText.literal(column))));
    return fields.toString();
  }

  private static String field(String type, String name, String value) {
    return "public static final " + type + " " + name + " = " + value + ";";
  }

  private static List<String> build(List<Statement> statements, Imports imports, Helpers helpers) {
    String builder = imports.name(DesiredTable.class) + ".Builder table";
    List<String> body = new ArrayList<>();
    body.add(builder + " = " + imports.call(DesiredTable.class, "builder", "NAME"));
    List<List<String>> parts = split(statements);
    for (List<String> part : parts) {
      if (parts.size() == 1) {
        body.addAll(part);
      } else {
        String method = helpers.newName("addPart", "");
        helpers.add("void " + method + "(" + builder + ")", part);
        body.add(JavaText.call(method, "table"));
      }
    }
    body.add("return table.build()");
    return body;
  }

  private static List<String> refuse(TypeSource record, Imports imports) {
    String message = JavaText.literal(record.name() + " has compile errors.");
    return List.of("throw " + imports.create(IllegalStateException.class, message));
  }

  private static List<List<String>> split(List<Statement> statements) {
    List<List<String>> parts = new ArrayList<>();
    int size = Helpers.METHOD_SIZE;
    for (Statement statement : statements) {
      size += statement.size();
      if (size > Helpers.METHOD_SIZE) {
        parts.add(new ArrayList<>());
        size = statement.size();
      }
      parts.get(parts.size() - 1).add(statement.code());
    }
    return parts;
  }

  private static String marker(CheckedTable checked, Imports imports) {
    List<String> marker = new ArrayList<>();
    marker.add("from = " + JavaText.literal(checked.record().name()));
    checked.name().ifPresent(name -> marker.add("table = " + JavaText.literal(name.toString())));
    addList(marker, "keys", checked.keys().stream().map(Text::value).toList());
    addList(marker, "uses", checked.uses());
    addList(marker, "nullable", components(checked.record(), Component::markedNullable));
    addList(marker, "nonNull", components(checked.record(), Component::markedNonNull));
    return JavaSource.marker(marker, imports);
  }

  private static List<String> components(TypeSource record, Predicate<Component> test) {
    return record.components().stream().filter(test).map(Component::name).toList();
  }

  private static void addList(List<String> marker, String argument, List<String> items) {
    if (!items.isEmpty()) {
      marker.add(argument + " = {" + JavaText.literals(items) + "}");
    }
  }
}
