package dev.deltarecords.lineage.internal.analysis.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.StringJoiner;

/** Data types in Spark's JSON form. A type with a part that is unknown is itself unknown. */
public final class Types {
  public static final JsonNode UNKNOWN = MissingNode.getInstance();
  public static final JsonNode BOOLEAN = named("boolean");
  public static final JsonNode STRING = named("string");
  public static final JsonNode LONG = named("long");
  public static final JsonNode DOUBLE = named("double");

  private Types() {}

  public static JsonNode named(String name) {
    return TextNode.valueOf(name);
  }

  public static boolean isKnown(JsonNode type) {
    return type.isTextual() || type.isObject();
  }

  public static JsonNode array(JsonNode element) {
    return isKnown(element) ? nested("array").set("elementType", element) : UNKNOWN;
  }

  public static JsonNode map(JsonNode key, JsonNode value) {
    return isKnown(key) && isKnown(value)
        ? nested("map").<ObjectNode>set("keyType", key).set("valueType", value)
        : UNKNOWN;
  }

  public static JsonNode struct(List<String> names, List<JsonNode> types) {
    ObjectNode struct = nested("struct");
    ArrayNode fields = struct.putArray("fields");
    for (int i = 0; i < names.size(); i++) {
      fields.addObject().put("name", names.get(i)).set("type", types.get(i));
    }
    return types.stream().allMatch(Types::isKnown) ? struct : UNKNOWN;
  }

  /** Returns the type of an array's elements or a map's values. */
  public static JsonNode item(JsonNode collection) {
    return collection.path(collection.has("valueType") ? "valueType" : "elementType");
  }

  public static JsonNode key(JsonNode map) {
    return map.path("keyType");
  }

  /** Returns a name such as {@code array<string>}, or nothing if the type is unknown. */
  public static String name(JsonNode type) {
    if (!type.isObject()) {
      return type.asText("");
    }
    return switch (type.path("type").asText()) {
      case "array" -> "array<" + name(item(type)) + ">";
      case "map" -> "map<" + name(key(type)) + "," + name(item(type)) + ">";
      case "struct" -> {
        StringJoiner fields = new StringJoiner(",", "struct<", ">");
        for (JsonNode field : type.path("fields")) {
          fields.add(field.path("name").asText() + ":" + name(field.path("type")));
        }
        yield fields.toString();
      }
      default -> name(type.path("sqlType"));
    };
  }

  private static ObjectNode nested(String kind) {
    return JsonNodeFactory.instance.objectNode().put("type", kind);
  }
}
