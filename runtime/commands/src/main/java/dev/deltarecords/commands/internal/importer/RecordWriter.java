package dev.deltarecords.commands.internal.importer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.ColumnSetting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes one table's source file: its record, with those of its structs and parts nested in it. */
final class RecordWriter {
  /** A constructor has 255 parameter slots, and {@code this} takes one. */
  private static final int MOST_SLOTS = 254;

  private static final int PART_SIZE = 100;

  private enum Role {
    COLUMN,
    EMBEDDED_COLUMN,
    FIELD
  }

  private record Component(List<Annotation> annotations, String declaration) {
    String line() {
      return annotations.stream().map(annotation -> annotation.line() + " ").collect(joining())
          + declaration;
    }

    String render(String indent) {
      // Room is left for what closes the record.
      return indent.length() + line().length() + 4 <= Annotation.LINE_WIDTH
          ? indent + line()
          : above(annotations, indent) + indent + declaration;
    }
  }

  private final DesiredTable table;
  private final JavaClass self;
  private final Identifiers typeNames;
  private final Set<String> imports = new TreeSet<>();
  private final JavaTypes types = new JavaTypes(imports, this::struct);
  private final TableAnnotations annotations;
  private final Map<StructType, String> structs = new HashMap<>();
  private final Map<String, String> nested = new LinkedHashMap<>();

  /** Takes the names that the package's own types have, which a nested record must not hide. */
  RecordWriter(
      DesiredTable table,
      SchemaName home,
      Map<TableName, JavaClass> classes,
      Identifiers typeNames) {
    this.table = table;
    this.self = requireNonNull(classes.get(table.name()));
    this.typeNames = typeNames;
    String packageName = self.packageName();
    this.annotations =
        new TableAnnotations(
            table, home, name -> requireNonNull(classes.get(name)).nameIn(packageName), imports);
  }

  String write() {
    String header = header("", self.name(), components(table.columns(), Role.COLUMN, ""));
    String above = above(used(annotations.onRecord()), "");
    return "package "
        + self.packageName()
        + ";\n\n"
        + imports.stream().map(name -> "import " + name + ";\n").collect(joining())
        + "\n"
        + above
        + header
        + (nested.isEmpty() ? " {}\n" : " {\n\n" + String.join("\n", nested.values()) + "}\n");
  }

  private String struct(StructType struct, String column) {
    String name = structs.get(struct);
    if (name == null) {
      name = typeNames.struct(column);
      structs.put(struct, name);
      nest(name, struct.fields().stream().map(Column::of).toList(), Role.FIELD);
    }
    return name;
  }

  private void nest(String name, List<Column> columns, Role role) {
    // Keeps its place ahead of the records that it uses.
    nested.put(name, "");
    nested.put(name, header("  ", name, components(columns, role, name)) + " {}\n");
  }

  private List<Component> components(List<Column> columns, Role role, String owner) {
    Identifiers names = new Identifiers();
    if (columns.stream().mapToInt(JavaTypes::slots).sum() <= MOST_SLOTS) {
      return columns.stream().map(column -> component(column, role, names)).toList();
    }
    int size = Math.max(PART_SIZE, columns.size() / PART_SIZE + 1);
    List<Component> parts = new ArrayList<>();
    for (int from = 0; from < columns.size(); from += size) {
      int number = parts.size() + 1;
      String type = typeNames.struct(owner + " part" + number);
      nest(
          type,
          columns.subList(from, Math.min(from + size, columns.size())),
          role == Role.FIELD ? role : Role.EMBEDDED_COLUMN);
      parts.add(new Component(used(List.of(new Annotation("Embedded"))), type + " part" + number));
    }
    return parts;
  }

  private Component component(Column column, Role role, Identifiers names) {
    String name = names.component(column.name());
    Annotation details =
        new Annotation("Column")
            .text("name", Identifiers.implies(name, column.name()) ? "" : column.name());
    JavaTypes.complete(details, column.type());
    boolean implied =
        role == Role.COLUMN || (role == Role.EMBEDDED_COLUMN && JavaTypes.isPrimitive(column));
    if (!column.nullable() && !implied) {
      details.code("nullable", false);
    }
    for (ColumnSetting setting : ColumnSetting.values()) {
      details.text(setting.argument(), setting.of(column));
    }
    details.text("comment", column.comment());
    List<Annotation> all =
        new ArrayList<>(role == Role.FIELD ? List.of() : annotations.onColumn(column));
    if (details.hasArguments()) {
      all.add(details);
    }
    return new Component(used(all), types.of(column) + " " + name);
  }

  private List<Annotation> used(List<Annotation> all) {
    all.forEach(annotation -> imports.add(TableAnnotations.importOf(annotation.type())));
    return all;
  }

  private static String above(List<Annotation> all, String indent) {
    return all.stream().map(annotation -> annotation.render(indent) + "\n").collect(joining());
  }

  private static String header(String indent, String name, List<Component> components) {
    String start = indent + "public record " + name + "(";
    String line = components.stream().map(Component::line).collect(joining(", ", start, ")"));
    return line.length() + 3 <= Annotation.LINE_WIDTH
        ? line
        : components.stream()
            .map(component -> component.render(indent + "    "))
            .collect(joining(",\n", start + "\n", ")"));
  }
}
