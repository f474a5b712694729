package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import java.util.List;
import java.util.Locale;

/** Reads the columns of a DESCRIBE document. */
final class DescribedColumns {
  private DescribedColumns() {}

  static List<Column> read(Json columns) {
    return columns.required().items().stream().map(DescribedColumns::column).toList();
  }

  static void requireBinary(Json collation, String owner) {
    String name = collation.textOr("UTF8_BINARY");
    if (!name.toLowerCase(Locale.ROOT).matches("(system\\.builtin\\.)?utf8_binary")) {
      throw new IllegalArgumentException(
          owner + " has the collation " + name + ", and only UTF8_BINARY is supported.");
    }
  }

  private static Column column(Json column) {
    String name = column.get("name").text();
    return Column.of(name, type("Column \"" + name + "\"", column.get("type")))
        .withNullable(column.get("nullable").required().flagOr(true))
        .withComment(column.get("comment").textOr(""))
        .withDefaultValue(column.get("default").textOr(""));
  }

  private static DataType type(String owner, Json type) {
    String name = type.get("name").text().toLowerCase(Locale.ROOT);
    return switch (name) {
      case "struct" ->
          new StructType(read(type.get("fields")).stream().map(Column::toField).toList());
      case "array" -> new ArrayType(type(owner, type.get("element_type")));
      case "map" ->
          new MapType(type(owner, type.get("key_type")), type(owner, type.get("value_type")));
      case "decimal" ->
          DataType.parseObserved(
              "decimal(" + type.get("precision").number() + "," + type.get("scale").number() + ")");
      case "string", "char", "varchar" -> {
        requireBinary(type.get("collation"), owner);
        yield ScalarType.STRING;
      }
      case "timestamp_ltz" -> ScalarType.TIMESTAMP;
      default -> {
        try {
          yield DataType.parseObserved(name);
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(owner + " has the unsupported type " + name + ".", e);
        }
      }
    };
  }
}
