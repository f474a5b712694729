package dev.deltarecords.lineage.internal.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds a read-only Jackson tree whose objects are flat arrays. A plan is a great many objects of
 * a few keys each, for which a hash table apiece is slower to build and to walk.
 */
final class CompactTree {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private CompactTree() {}

  /** Reads the value that starts at the current token. The parser limits the depth. */
  static JsonNode read(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Fields fields = new Fields();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
          parser.nextToken();
          fields.append(key, read(parser));
        }
        yield new ObjectNode(NODES, fields);
      }
      case START_ARRAY -> {
        ArrayNode array = NODES.arrayNode(1);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          array.add(read(parser));
        }
        yield array;
      }
      case VALUE_STRING -> NODES.textNode(parser.getText());
      case VALUE_NUMBER_INT ->
          switch (parser.getNumberType()) {
            case INT -> NODES.numberNode(parser.getIntValue());
            case LONG -> NODES.numberNode(parser.getLongValue());
            default -> NODES.numberNode(parser.getBigIntegerValue());
          };
      case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }

  /** Keys and values in turn, in the order read. */
  private static final class Fields extends AbstractMap<String, JsonNode> {
    private Object[] slots = new Object[0];
    private int used;

    void append(String key, JsonNode value) {
      if (used == slots.length) {
        slots = Arrays.copyOf(slots, Math.max(16, 2 * used));
      }
      slots[used++] = key;
      slots[used++] = value;
    }

    @Override
    public @Nullable JsonNode get(Object key) {
      int hash = key.hashCode();
      for (int i = 0; i < used; i += 2) {
        String candidate = (String) slots[i];
        if (candidate.hashCode() == hash && candidate.equals(key)) {
          return (JsonNode) slots[i + 1];
        }
      }
      return null;
    }

    @Override
    public int size() {
      return used / 2;
    }

    @Override
    public Set<Map.Entry<String, JsonNode>> entrySet() {
      Map<String, JsonNode> entries = new LinkedHashMap<>();
      for (int i = 0; i < used; i += 2) {
        entries.putIfAbsent((String) slots[i], (JsonNode) slots[i + 1]);
      }
      return Collections.unmodifiableMap(entries).entrySet();
    }
  }
}
