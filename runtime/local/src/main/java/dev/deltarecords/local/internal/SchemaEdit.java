package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.CharType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructType;
import io.delta.kernel.internal.util.ColumnMapping;
import io.delta.kernel.types.StructField;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Edits a Delta schema as the JSON that the log stores, so that whatever other tools keep in it
 * survives.
 */
final class SchemaEdit {
  static final String EMPTY = "{\"type\":\"struct\",\"fields\":[]}";

  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final String COLUMN_ID = ColumnMapping.COLUMN_MAPPING_ID_KEY;
  private static final Map<String, String> INNER_TYPES =
      Map.of("element", "elementType", "key", "keyType", "value", "valueType");
  private static final Map<ScalarType, String> TYPE_NAMES =
      Map.of(
          ScalarType.TINYINT,
          "byte",
          ScalarType.SMALLINT,
          "short",
          ScalarType.INT,
          "integer",
          ScalarType.BIGINT,
          "long");

  private final ObjectNode root;
  private OptionalLong maxColumnId = OptionalLong.empty();

  // So that an edit takes the same time however many fields there are.
  private final IdentityHashMap<JsonNode, Map<String, ObjectNode>> byName = new IdentityHashMap<>();
  private final Set<JsonNode> dropped = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * Where a path leads: the type is {@code holder.get(slot)}, and {@code fields} are the struct
   * fields passed on the way, after the last of which come the array and map {@code steps}.
   */
  private record Place(
      ObjectNode holder, String slot, List<ObjectNode> fields, List<String> steps) {
    JsonNode type() {
      return holder.get(slot);
    }

    ObjectNode field() {
      return fields.get(fields.size() - 1);
    }
  }

  SchemaEdit(String json) {
    try {
      root = NODES.objectNode().set("type", MAPPER.readTree(json));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  String toJson() {
    byName.keySet().forEach(fields -> ((ArrayNode) fields).removeIf(dropped::contains));
    return root.get("type").toString();
  }

  OptionalLong maxColumnId() {
    return maxColumnId;
  }

  /** Maps the fields that are not yet mapped to their own names, which is what their files hold. */
  void startMapping(long storedMaxId) {
    if (maxColumnId.isEmpty()) {
      List<ObjectNode> fields = allFields(root.get("type"));
      maxColumnId =
          OptionalLong.of(
              fields.stream()
                  .mapToLong(field -> metadata(field).path(COLUMN_ID).asLong())
                  .reduce(storedMaxId, Math::max));
      fields.stream()
          .filter(field -> !metadata(field).has(COLUMN_ID))
          .forEach(field -> map(field, field.get("name").asText()));
    }
  }

  void add(ColumnPath path, DataType type) {
    ObjectNode field = field(path.name(), type);
    index(siblings(path)).put(path.name(), field);
    siblings(path).add(field);
    if (maxColumnId.isPresent()) {
      // Under its own name, a new field could meet the values of one dropped or renamed earlier.
      Stream.concat(Stream.of(field), allFields(field.get("type")).stream())
          .forEach(added -> map(added, "col-" + UUID.randomUUID()));
    }
  }

  void move(String column, String after) {
    ArrayNode columns = siblings(ColumnPath.of(column));
    ObjectNode moved = named(columns, column);
    ObjectNode before = named(columns, after);
    columns.removeIf(moved::equals);
    columns.insert(
        (int) columns.valueStream().takeWhile(field -> !field.equals(before)).count() + 1, moved);
  }

  void rename(ColumnPath path, String name) {
    ArrayNode siblings = siblings(path);
    ObjectNode field = named(siblings, path.name()).put("name", name);
    index(siblings).remove(path.name());
    index(siblings).put(name, field);
    // Each key there starts with the field's own name.
    if (metadata(field).get(StructField.COLLATIONS_METADATA_KEY) instanceof ObjectNode collations) {
      ObjectNode renamed = metadata(field).putObject(StructField.COLLATIONS_METADATA_KEY);
      collations
          .properties()
          .forEach(
              entry ->
                  renamed.set(
                      entry
                          .getKey()
                          .replaceFirst(
                              "^" + Pattern.quote(path.name()), Matcher.quoteReplacement(name)),
                      entry.getValue()));
    }
  }

  void drop(ColumnPath path) {
    ArrayNode siblings = siblings(path);
    dropped.add(named(siblings, path.name()));
    index(siblings).remove(path.name());
  }

  /** Removes entries from the metadata of every field. */
  void removeEverywhere(Set<String> keys) {
    allFields(root.get("type")).stream()
        .filter(field -> field.has("metadata"))
        .forEach(field -> metadata(field).remove(keys));
  }

  /** Readers learn from the recorded change that older files hold the narrower type. */
  void widen(ColumnPath path, DataType wider, OptionalLong version) {
    Place place = find(path.parts());
    ObjectNode change = metadata(place.field()).withArrayProperty("delta.typeChanges").addObject();
    change.set("fromType", place.type());
    change.set("toType", type(wider));
    if (!place.steps().isEmpty()) {
      change.put("fieldPath", String.join(".", place.steps()));
    }
    version.ifPresent(number -> change.put("tableVersion", number));
    place.holder().set(place.slot(), type(wider));
  }

  void setNullable(ColumnPath path, boolean nullable) {
    find(path.parts()).field().put("nullable", nullable);
  }

  /** Sets and removes entries of a field's metadata. */
  void annotate(ColumnPath path, Map<String, Object> set, Set<String> removed) {
    ObjectNode metadata = metadata(find(path.parts()).field()).remove(removed);
    set.forEach(
        (key, value) ->
            metadata.set(
                key,
                value instanceof Long number
                    ? NODES.numberNode(number)
                    : value instanceof Boolean flag
                        ? NODES.booleanNode(flag)
                        : NODES.textNode(value.toString())));
  }

  List<String> physicalPath(ColumnPath path) {
    return find(path.parts()).fields().stream()
        .map(
            field ->
                metadata(field)
                    .path(ColumnMapping.COLUMN_MAPPING_PHYSICAL_NAME_KEY)
                    .asText(field.get("name").asText()))
        .toList();
  }

  private ArrayNode siblings(ColumnPath path) {
    return (ArrayNode) find(path.parts().subList(0, path.parts().size() - 1)).type().get("fields");
  }

  private Place find(List<String> parts) {
    Place place = new Place(root, "type", List.of(), List.of());
    for (String part : parts) {
      ObjectNode type = (ObjectNode) place.type();
      if (type.has("fields")) {
        ObjectNode field = named(type.get("fields"), part);
        place = new Place(field, "type", append(place.fields(), field), List.of());
      } else {
        place =
            new Place(
                type,
                requireNonNull(INNER_TYPES.get(part)),
                place.fields(),
                append(place.steps(), part));
      }
    }
    return place;
  }

  private ObjectNode named(JsonNode fields, String name) {
    return requireNonNull(
        index(fields).get(name),
        () -> "The plan names the field \"" + name + "\", which the table it was made for lacks.");
  }

  private Map<String, ObjectNode> index(JsonNode fields) {
    return byName.computeIfAbsent(
        fields,
        key -> {
          Map<String, ObjectNode> index = new HashMap<>();
          fields.forEach(field -> index.put(field.get("name").asText(), (ObjectNode) field));
          return index;
        });
  }

  private static List<ObjectNode> allFields(JsonNode type) {
    List<ObjectNode> fields = new ArrayList<>();
    for (JsonNode field : type.path("fields")) {
      fields.add((ObjectNode) field);
      fields.addAll(allFields(field.get("type")));
    }
    Stream.of("elementType", "keyType", "valueType")
        .filter(type::has)
        .forEach(slot -> fields.addAll(allFields(type.get(slot))));
    return fields;
  }

  private void map(ObjectNode field, String physicalName) {
    long id = maxColumnId.orElseThrow() + 1;
    maxColumnId = OptionalLong.of(id);
    metadata(field)
        .put(COLUMN_ID, id)
        .put(ColumnMapping.COLUMN_MAPPING_PHYSICAL_NAME_KEY, physicalName);
  }

  private static ObjectNode field(String name, DataType type) {
    ObjectNode field = NODES.objectNode().put("name", name);
    field.set("type", type(type));
    field.put("nullable", true).putObject("metadata");
    return field;
  }

  private static JsonNode type(DataType type) {
    ObjectNode json = NODES.objectNode();
    if (type instanceof StructType struct) {
      ArrayNode fields = json.put("type", "struct").putArray("fields");
      struct.fields().forEach(inner -> fields.add(field(inner.name(), inner.type())));
      return json;
    } else if (type instanceof ArrayType array) {
      json.put("type", "array").set("elementType", type(array.element()));
      return json.put("containsNull", true);
    } else if (type instanceof MapType map) {
      json.put("type", "map").set("keyType", type(map.key()));
      json.set("valueType", type(map.value()));
      return json.put("valueContainsNull", true);
    }
    return NODES.textNode(
        type instanceof CharType
            ? "string"
            : TYPE_NAMES.getOrDefault(type, type.ddl().toLowerCase(Locale.ROOT)));
  }

  private static ObjectNode metadata(ObjectNode field) {
    return field.withObjectProperty("metadata");
  }

  private static <T> List<T> append(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
