package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.sql.internal.delta.DeltaFields;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the columns of a DESCRIBE document, and passes on what the model lacks. */
record DescribedColumns(Consumer<Unmodelled> unmodelled) {
  List<Column> read(List<String> parent, Json columns) {
    return columns.required().items().stream().map(column -> column(parent, column)).toList();
  }

  private Column column(List<String> parent, Json column) {
    String name = column.get("name").text();
    return Column.of(
            name,
            type(Stream.concat(parent.stream(), Stream.of(name)).toList(), column.get("type")))
        .withNullable(column.get("nullable").required().flagOr(true))
        .withComment(column.get("comment").textOr(""))
        .withDefaultValue(column.get("default").textOr(""));
  }

  private DataType type(List<String> path, Json type) {
    String name = type.get("name").text().toLowerCase(Locale.ROOT);
    String collation =
        type.get("collation").textOr("UTF8_BINARY").replaceFirst("(?i)^system\\.builtin\\.", "");
    if (!collation.equalsIgnoreCase("UTF8_BINARY")) {
      unmodelled.accept(new Unmodelled(Unmodelled.Kind.COLLATION, path, collation));
    }
    return switch (name) {
      case "struct" ->
          new StructType(read(path, type.get("fields")).stream().map(Column::toField).toList());
      case "array" -> new ArrayType(type(path, type.get("element_type")));
      case "map" ->
          new MapType(type(path, type.get("key_type")), type(path, type.get("value_type")));
      case "decimal" ->
          DeltaFields.liveType(
              "decimal(" + type.get("precision").number() + "," + type.get("scale").number() + ")");
      case "char", "varchar" ->
          DeltaFields.liveType(name + "(" + type.get("length").number() + ")");
      default -> DeltaFields.liveType(name);
    };
  }
}
