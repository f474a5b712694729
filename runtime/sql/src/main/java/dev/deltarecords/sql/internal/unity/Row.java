package dev.deltarecords.sql.internal.unity;

import static java.util.stream.Collectors.toMap;

import dev.deltarecords.engine.internal.Json;
import java.util.HashMap;
import java.util.Map;

/** One row of an answer, with each cell as text. */
record Row(Map<String, String> cells) {
  /** A map becomes JSON, which is how the JDBC driver gives it. */
  static Row of(Map<String, Object> values) {
    Map<String, String> cells = new HashMap<>();
    values.forEach(
        (column, value) ->
            cells.put(column, value instanceof Map ? Json.writeCompact(value) : value.toString()));
    return new Row(Map.copyOf(cells));
  }

  String text(String column) {
    String value = cells.get(column);
    if (value == null) {
      throw new IllegalArgumentException("Databricks answered with no value for " + column + ".");
    }
    return value;
  }

  String textOrEmpty(String column) {
    return cells.getOrDefault(column, "");
  }

  /** Returns a row whose cells are all counts. */
  Map<String, Long> counts() {
    return cells.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, cell -> Long.valueOf(cell.getValue())));
  }

  int number(String column) {
    String text = text(column);
    if (!text.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "Databricks answered \"" + text + "\" for " + column + ".");
    }
    return Integer.parseInt(text);
  }
}
