package dev.deltarecords.sql.internal.delta;

import dev.deltarecords.domain.internal.Nesting;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.Identity;
import dev.deltarecords.domain.table.Unmodelled;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.OpaqueType;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.engine.internal.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** How a column is stored as a field of a Delta schema, read and written side by side. */
public final class DeltaFields {
  /**
   * Holds a column's whole type again, with the limits on text that the type itself cannot have.
   */
  static final String BOUNDED_TYPE = "__CHAR_VARCHAR_TYPE_STRING";

  private static final String COMMENT = "comment";
  private static final String DEFAULT = "CURRENT_DEFAULT";
  private static final String IDENTITY_START = "delta.identity.start";
  private static final String IDENTITY_STEP = "delta.identity.step";
  private static final String IDENTITY_BY_DEFAULT = "delta.identity.allowExplicitInsert";

  static final Set<String> IDENTITY =
      Set.of(IDENTITY_START, IDENTITY_STEP, IDENTITY_BY_DEFAULT, "delta.identity.highWaterMark");

  private final Json schema;
  private final Set<String> ignored;
  private final boolean mapped;
  private final Consumer<Unmodelled> unmodelled;

  /**
   * Starts reading a schema.
   *
   * @param ignored the entries of a field's metadata that Delta passes over
   * @param mapped whether column mapping is on
   */
  DeltaFields(
      String schemaJson, Set<String> ignored, boolean mapped, Consumer<Unmodelled> unmodelled) {
    this.schema = Json.parse(schemaJson, "Its schema");
    this.ignored = ignored;
    this.mapped = mapped;
    this.unmodelled = unmodelled;
  }

  /** Returns the entries of a field's metadata that describe the column. */
  static Map<String, Object> metadata(Column column) {
    Map<String, Object> entries = new LinkedHashMap<>();
    entries.put(COMMENT, column.comment());
    entries.put(DEFAULT, column.defaultValue());
    entries.put(DeltaMetadata.GENERATION, column.generatedAs());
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

  /** Returns the dotted name of the field that has these physical names. */
  String logicalPath(List<String> physicalPath) {
    List<String> logical = new ArrayList<>();
    Json struct = schema;
    for (String part : physicalPath) {
      Json field =
          struct.get("fields").items().stream()
              .filter(
                  candidate ->
                      candidate
                          .get("metadata")
                          .get(DeltaMetadata.PHYSICAL_NAME)
                          .textOr(candidate.get("name").text())
                          .equalsIgnoreCase(part))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "It is clustered by " + physicalPath + ", which is not in its schema."));
      logical.add(field.get("name").text());
      struct = field.get("type");
    }
    return String.join(".", logical);
  }

  List<Column> columns() {
    return columns(List.of(), schema);
  }

  private List<Column> columns(List<String> parent, Json struct) {
    return struct.get("fields").required().items().stream()
        .map(field -> column(parent, field))
        .toList();
  }

  private Column column(List<String> parent, Json field) {
    String name = field.get("name").text();
    List<String> path = inside(parent, name);
    Map<String, Json> metadata = new LinkedHashMap<>(field.get("metadata").fields());
    metadata.keySet().removeAll(ignored);
    Function<String, String> text =
        key ->
            Optional.ofNullable(metadata.get(key)).filter(Json::isText).map(Json::text).orElse("");
    note(path, metadata);
    DataType plain = type(path, field.get("type"));
    Optional<DataType> bounded = BoundedText.restore(plain, text.apply(BOUNDED_TYPE));
    if (bounded.isEmpty()) {
      unmodelled.accept(
          new Unmodelled(Unmodelled.Kind.TEXT_LIMITS, path, text.apply(BOUNDED_TYPE)));
    }
    Column column =
        Column.of(name, bounded.orElse(plain))
            .withNullable(field.get("nullable").flagOr(true))
            .withComment(text.apply(COMMENT))
            .withDefaultValue(text.apply(DEFAULT))
            .withGeneratedAs(text.apply(DeltaMetadata.GENERATION));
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

  private void note(List<String> path, Map<String, Json> metadata) {
    metadata.forEach(
        (key, value) -> {
          if (key.equals(DeltaMetadata.COLLATIONS)) {
            value.textMap().values().stream()
                .map(collation -> collation.substring(collation.indexOf('.') + 1))
                .filter(collation -> !collation.equalsIgnoreCase("UTF8_BINARY"))
                .forEach(
                    collation ->
                        unmodelled.accept(
                            new Unmodelled(Unmodelled.Kind.COLLATION, path, collation)));
          } else if (key.equals("delta.invariants")) {
            unmodelled.accept(
                new Unmodelled(
                    Unmodelled.Kind.INVARIANT,
                    path,
                    Json.parse(value.text(), "An invariant")
                        .get("expression")
                        .get("expression")
                        .text()));
          } else if (!mapped
              && (key.equals(DeltaMetadata.PHYSICAL_NAME) || key.equals(DeltaMetadata.COLUMN_ID))) {
            unmodelled.accept(new Unmodelled(Unmodelled.Kind.STALE_MAPPING, path, ""));
          }
        });
  }

  private DataType type(List<String> path, Json type) {
    if (type.isText()) {
      return liveType(type.text());
    }
    String kind = type.get("type").text();
    return switch (path.size() > Nesting.MAX_DEPTH ? "" : kind) {
      case "struct" -> new StructType(columns(path, type).stream().map(Column::toField).toList());
      case "array" -> new ArrayType(type(inside(path, "element"), type.get("elementType")));
      case "map" ->
          new MapType(
              type(inside(path, "key"), type.get("keyType")),
              type(inside(path, "value"), type.get("valueType")));
      default -> new OpaqueType(type.get("class").textOr(kind));
    };
  }

  private static List<String> inside(List<String> parent, String name) {
    return Stream.concat(parent.stream(), Stream.of(name)).toList();
  }

  /**
   * Reads the name of a live type that has nothing inside it. One that cannot be declared is
   * opaque.
   */
  public static DataType liveType(String name) {
    try {
      DataType type = DataType.parse(name);
      return type instanceof DecimalType decimal && decimal.precision() == 0
          ? new OpaqueType(name)
          : type;
    } catch (IllegalArgumentException unknown) {
      return new OpaqueType(name);
    }
  }
}
