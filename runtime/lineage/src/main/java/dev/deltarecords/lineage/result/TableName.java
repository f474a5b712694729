package dev.deltarecords.lineage.result;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The name of a table or view, as far as the plan gives it.
 *
 * @param catalog the catalog, if known
 * @param database the schema, if known; the levels of a nested namespace are joined by dots
 * @param table the table's own name, or its path
 */
public record TableName(@Nullable String catalog, @Nullable String database, String table) {
  /** Checks that there is a table part. */
  public TableName {
    requireNonNull(table, "table");
  }

  /**
   * Builds a name from its parts, outermost first. Two parts are a schema and a table.
   *
   * @throws IllegalArgumentException if there are none
   */
  public static TableName of(List<String> parts) {
    int last = parts.size() - 1;
    if (last < 0) {
      throw new IllegalArgumentException("A table name needs at least one part.");
    }
    if (last < 2) {
      return new TableName(null, last == 0 ? null : parts.get(0), parts.get(last));
    }
    return new TableName(parts.get(0), String.join(".", parts.subList(1, last)), parts.get(last));
  }

  /**
   * Reads a dotted name. A part may be quoted in backticks, and a path keeps its dots.
   *
   * @throws IllegalArgumentException if a part is empty or a backtick is not closed
   */
  public static TableName parse(String name) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    boolean quoted = false;
    boolean path = false;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (quoted && name.startsWith("``", i)) {
        part.append(c);
        i++;
      } else if (c == '`' && !path) {
        quoted = !quoted;
      } else if (c == '.' && !quoted && !path) {
        parts.add(part.toString());
        part.setLength(0);
      } else {
        path |= c == '/' && !quoted;
        part.append(c);
      }
    }
    parts.add(part.toString());
    if (quoted || parts.contains("")) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is not a table name. Write it as catalog.schema.table.");
    }
    return of(parts);
  }

  /** Returns the known parts joined by dots. */
  public String fqn() {
    return (catalog == null ? "" : catalog + ".")
        + (database == null ? "" : database + ".")
        + table;
  }

  @Override
  public String toString() {
    return fqn();
  }
}
