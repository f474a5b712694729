package dev.deltarecords.impact;

import dev.deltarecords.engine.internal.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds ordered maps, and writes them as JSON. */
final class Maps {
  private Maps() {}

  /** Takes each key and then its value. */
  static Map<String, Object> of(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }

  static String toJson(Map<String, Object> map) {
    return Json.write(map);
  }
}
