package dev.deltarecords.sql.internal.unity;

import java.util.Map;

/**
 * One row of an answer.
 *
 * @param cells by column label; a null is left out, and a map is given as JSON
 */
public record Row(Map<String, String> cells) {
  /** Copies the cells. */
  public Row {
    cells = Map.copyOf(cells);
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

  int number(String column) {
    String text = text(column);
    if (!text.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "Databricks answered \"" + text + "\" for " + column + ".");
    }
    return Integer.parseInt(text);
  }
}
