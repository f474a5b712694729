package dev.deltarecords.local.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Kernel refuses a whole table for one column of a type that it lacks, such as {@code VOID} or a
 * user-defined one. So it is shown those columns as binary, and the true schema is what gets
 * committed.
 */
final class KernelSchemas {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final List<String> SLOTS = List.of("elementType", "keyType", "valueType");
  private static final Pattern KNOWN =
      Pattern.compile(
          "boolean|byte|short|integer|long|float|double|string|binary|date|timestamp|timestamp_ntz|variant|decimal(\\([1-9].*)?");

  private final Map<String, String> originals = new ConcurrentHashMap<>();

  /** Returns a schema that Kernel can read. */
  String forKernel(String schema) {
    try {
      JsonNode root = MAPPER.readTree(schema);
      if (!replaceInside(root)) {
        return schema;
      }
      // Two versions of a table may differ only in what was replaced.
      String replaced = root + " ".repeat(originals.size());
      originals.put(replaced, schema);
      return replaced;
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the schema that the log has, for one that Kernel was shown. */
  String original(String schema) {
    return originals.getOrDefault(schema, schema);
  }

  private static boolean replaceInside(JsonNode type) {
    boolean replaced = false;
    for (JsonNode field : type.path("fields")) {
      replaced |= replace(field, "type");
    }
    for (String slot : SLOTS) {
      replaced |= type.has(slot) && replace(type, slot);
    }
    return replaced;
  }

  private static boolean replace(JsonNode holder, String slot) {
    JsonNode type = holder.path(slot);
    if (type.isTextual()
        ? KNOWN.matcher(type.asText()).matches()
        : !type.path("type").asText().equals("udt")) {
      return replaceInside(type);
    }
    ((ObjectNode) holder).put(slot, "binary");
    return true;
  }
}
