package dev.deltarecords.commands.internal.diagram;

import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What is drawn, whatever the format: a box for each table and a link for each foreign key. The
 * title and all labels are one line, with control characters spelled out.
 */
record Diagram(String title, List<Box> boxes, List<Link> links) {
  /** A table. One that is not {@code managed} is only referenced. */
  record Box(TableName name, String label, String comment, boolean managed, List<Row> rows) {}

  /** A column, and which of {@code PK} and {@code FK} it is. */
  record Row(String name, String type, boolean nullable, List<String> keys, String comment) {
    String label() {
      return Words.visible(name);
    }
  }

  /**
   * A foreign key. It is {@code optional} if a row may reference nothing, and {@code unique} if
   * one-to-one.
   */
  record Link(TableName from, ForeignKey key, boolean optional, boolean unique) {
    String label() {
      return Words.visible(String.join(", ", key.columns()));
    }

    String description() {
      return key.name()
          + ": "
          + key.columns()
          + " references "
          + key.references()
          + " "
          + key.referencedColumns();
    }
  }

  static Diagram of(List<DesiredTable> declared) {
    List<DesiredTable> tables =
        declared.stream().sorted(Comparator.comparing(DesiredTable::name)).toList();
    List<Link> links =
        tables.stream()
            .flatMap(table -> table.foreignKeys().stream().map(key -> link(table, key)))
            .toList();
    List<String> schemas =
        Stream.concat(
                tables.stream().map(DesiredTable::name),
                links.stream().map(link -> link.key().references()))
            .map(name -> name.schemaName().toString())
            .distinct()
            .toList();
    Function<TableName, String> label =
        name -> Words.visible(schemas.size() == 1 ? name.table() : name.toString());
    Map<TableName, Box> boxes = new LinkedHashMap<>();
    for (DesiredTable table : tables) {
      boxes.put(
          table.name(),
          new Box(
              table.name(),
              label.apply(table.name()),
              table.comment(),
              table.scope() != TableScope.REFERENCE,
              table.columns().stream().map(column -> row(table, column)).toList()));
    }
    for (Link link : links) {
      List<Row> key =
          link.key().referencedColumns().stream()
              .map(name -> new Row(name, "", false, List.of("PK"), ""))
              .toList();
      boxes.computeIfAbsent(
          link.key().references(), name -> new Box(name, label.apply(name), "", false, key));
    }
    return new Diagram(
        schemas.size() == 1 ? Words.visible(schemas.get(0)) : Words.count(schemas.size(), "schema"),
        List.copyOf(boxes.values()),
        links);
  }

  private static Link link(DesiredTable table, ForeignKey key) {
    return new Link(
        table.name(),
        key,
        key.columns().stream()
            .flatMap(name -> table.column(name).stream())
            .anyMatch(Column::nullable),
        table.primaryKey().filter(primary -> primary.isOn(key.columns())).isPresent());
  }

  private static Row row(DesiredTable table, Column column) {
    List<String> keys = new ArrayList<>();
    if (table.primaryKey().filter(key -> key.columns().contains(column.name())).isPresent()) {
      keys.add("PK");
    }
    if (table.foreignKeys().stream().anyMatch(key -> key.columns().contains(column.name()))) {
      keys.add("FK");
    }
    return new Row(column.name(), brief(column.type()), column.nullable(), keys, column.comment());
  }

  static String brief(DataType type) {
    if (type instanceof ArrayType array) {
      return "array<" + brief(array.element()) + ">";
    } else if (type instanceof MapType map) {
      return "map<" + brief(map.key()) + "," + brief(map.value()) + ">";
    }
    return type instanceof StructType ? "struct" : type.ddl().toLowerCase(Locale.ROOT);
  }
}
