package dev.deltarecords.sql.internal.text;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.internal.SqlText;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ColumnPath;
import java.util.Collection;
import java.util.Map;
import java.util.function.Function;

/** Spells names, text and lists in SQL. */
public final class Quoting {
  private Quoting() {}

  /** Quotes a table's three parts. */
  public static String table(TableName name) {
    return schema(name.schemaName()) + "." + SqlText.identifier(name.table());
  }

  /** Quotes a schema's two parts. */
  public static String schema(SchemaName name) {
    return SqlText.identifier(name.catalog()) + "." + SqlText.identifier(name.schema());
  }

  /** Quotes a name. */
  public static String identifier(String name) {
    return SqlText.identifier(name);
  }

  /** Quotes text. */
  public static String literal(String text) {
    return SqlText.literal(text);
  }

  static String path(ColumnPath path) {
    return SqlText.path(path);
  }

  static <T> String list(Collection<T> items, Function<T, String> spelling) {
    return items.stream().map(spelling).collect(joining(", ", "(", ")"));
  }

  static String pairs(Map<String, String> entries) {
    return list(
        entries.entrySet(),
        entry -> SqlText.literal(entry.getKey()) + " = " + SqlText.literal(entry.getValue()));
  }

  /** Names the Delta table at a location. */
  public static String byPath(String location) {
    return "delta." + identifier(location);
  }
}
