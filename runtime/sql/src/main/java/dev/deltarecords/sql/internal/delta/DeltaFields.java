package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** How a column is stored as a field of a Delta schema, read and written side by side. */
final class DeltaFields {
  private static final String COMMENT = "comment";
  private static final String DEFAULT = "CURRENT_DEFAULT";
  private static final String GENERATION = "delta.generationExpression";
  private static final String IDENTITY_START = "delta.identity.start";
  private static final String IDENTITY_STEP = "delta.identity.step";
  private static final String IDENTITY_BY_DEFAULT = "delta.identity.allowExplicitInsert";

  private DeltaFields() {}

  /** Returns the entries of a field's metadata that describe the column. */
  static Map<String, Object> metadata(Column column) {
    Map<String, Object> entries = new LinkedHashMap<>();
    entries.put(COMMENT, column.comment());
    entries.put(DEFAULT, column.defaultValue());
    entries.put(GENERATION, column.generatedAs());
    column
        .identity()
        .ifPresent(
            identity -> {
              entries.put(IDENTITY_START, identity.start());
              entries.put(IDENTITY_STEP, identity.step());
              entries.put(IDENTITY_BY_DEFAULT, !identity.always());
            });
    entries.values().removeIf(""::equals);
    return entries;
  }

  static List<Column> columns(Json struct) {
    return struct.get("fields").required().items().stream().map(DeltaFields::column).toList();
  }

  private static Column column(Json field) {
    String name = field.get("name").text();
    Map<String, Json> metadata = field.get("metadata").fields();
    Json collations = metadata.get("__COLLATIONS");
    if (collations != null
        && !collations.textMap().values().stream()
            .allMatch(collation -> collation.toLowerCase(Locale.ROOT).endsWith("utf8_binary"))) {
      throw new IllegalArgumentException(
          "Column \"" + name + "\" has a collation other than UTF8_BINARY.");
    }
    Function<String, String> text =
        key -> Optional.ofNullable(metadata.get(key)).map(value -> value.textOr("")).orElse("");
    Column column =
        Column.of(name, type(name, field.get("type")))
            .withNullable(field.get("nullable").flagOr(true))
            .withComment(text.apply(COMMENT))
            .withDefaultValue(text.apply(DEFAULT))
            .withGeneratedAs(text.apply(GENERATION));
    if (!metadata.containsKey(IDENTITY_START)) {
      return column;
    }
    Json identity = field.get("metadata");
    return column.withIdentity(
        new Identity(
            !identity.get(IDENTITY_BY_DEFAULT).flagOr(false),
            identity.get(IDENTITY_START).number(),
            identity.get(IDENTITY_STEP).number()));
  }

  private static DataType type(String column, Json type) {
    if (type.isText()) {
      try {
        return DataType.parseObserved(type.text());
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("Column \"" + column + "\": " + e.getMessage(), e);
      }
    }
    return switch (type.get("type").text()) {
      case "struct" -> new StructType(columns(type).stream().map(Column::toField).toList());
      case "array" -> new ArrayType(type(column, type.get("elementType")));
      case "map" ->
          new MapType(type(column, type.get("keyType")), type(column, type.get("valueType")));
      default ->
          throw new IllegalArgumentException(
              "Column \""
                  + column
                  + "\" has the unsupported type "
                  + type.get("type").text()
                  + ".");
    };
  }
}
