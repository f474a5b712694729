package dev.deltarecords.databricks.standin;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Unity Catalog's rules for primary and foreign keys. */
record Constraints(Collection<Relation> relations) {
  void addPrimaryKey(Relation table, String name, String columns) {
    if (table.primaryKey().isPresent()) {
      throw refused("The table already has a primary key.");
    }
    List<String> names = exactColumns(table, columns);
    if (names.stream().anyMatch(column -> table.state().schema().apply(column).nullable())) {
      throw refused("A primary key's columns must be NOT NULL.");
    }
    table.keys.add(new Relation.Key(freeName(table, name), names, null, List.of()));
  }

  void addForeignKey(
      Relation table, String name, String columns, Relation parent, String parentColumns) {
    List<String> own = exactColumns(table, columns);
    List<String> theirs = exactColumns(parent, parentColumns);
    if (parent
        .primaryKey()
        .filter(key -> Set.copyOf(key.columns()).equals(Set.copyOf(theirs)))
        .isEmpty()) {
      throw refused("The parent has no primary key on " + theirs + ".");
    }
    if (!types(table, own).equals(types(parent, theirs))) {
      throw refused("The columns of a foreign key must have the parent's types.");
    }
    table.keys.add(new Relation.Key(freeName(table, name), own, parent, theirs));
  }

  void drop(Relation table, Relation.Key key) {
    if (key.parent() == null
        && relations.stream()
            .flatMap(other -> other.keys.stream())
            .anyMatch(child -> table.equals(child.parent()))) {
      throw refused("The primary key has child constraints.");
    }
    table.keys.remove(key);
  }

  /** Renaming or dropping a column silently drops the keys on it, and those that point at it. */
  void forget(Relation table, String column) {
    table.keys.removeIf(key -> key.columns().contains(column));
    relations.forEach(
        other ->
            other.keys.removeIf(
                key -> table.equals(key.parent()) && key.parentColumns().contains(column)));
  }

  String freeName(Relation table, String quoted) {
    String name = Sql.lowerName(quoted).get(0);
    if (relations.stream()
        .filter(other -> other.schema().equals(table.schema()))
        .flatMap(other -> other.keys.stream())
        .anyMatch(key -> key.name().equals(name))) {
      throw new SqlError(
          "CONSTRAINT_ALREADY_EXISTS_IN_SCHEMA",
          "42710",
          "The schema already has a constraint " + name + ".");
    }
    return name;
  }

  private static List<String> exactColumns(Relation table, String list) {
    List<String> names = Sql.paths(list).stream().map(path -> path.get(0)).toList();
    if (!List.of(table.state().schema().fieldNames()).containsAll(names)) {
      throw refused("A key must spell " + names + " exactly as the table does.");
    }
    return names;
  }

  private static List<String> types(Relation table, List<String> columns) {
    return columns.stream()
        .map(column -> table.state().schema().apply(column).dataType().sql())
        .toList();
  }

  private static SqlError refused(String text) {
    return new SqlError("INVALID_PARAMETER_VALUE", "22023", text);
  }
}
