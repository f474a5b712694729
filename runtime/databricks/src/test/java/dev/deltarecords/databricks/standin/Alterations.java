package dev.deltarecords.databricks.standin;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Runs the clause of an ALTER TABLE: in Spark, unless only Unity Catalog has it. */
record Alterations(Relation table, Constraints constraints, Function<String, Relation> lookup) {
  void apply(Sql clause) {
    List<String> parts;
    if ((parts = clause.match("(?:ALTER COLUMN <name> )?(SET|UNSET) TAGS <list>")) != null) {
      tag(parts.get(0), parts.get(1).equalsIgnoreCase("SET"), Sql.items(parts.get(2)));
    } else if ((parts = clause.match("ADD CONSTRAINT <name> PRIMARY KEY <list>(?: RELY)?"))
        != null) {
      constraints.addPrimaryKey(table, parts.get(0), parts.get(1));
    } else if ((parts =
            clause.match(
                "ADD CONSTRAINT <name> FOREIGN KEY <list> REFERENCES <name> <list>(?: RELY)?"))
        != null) {
      constraints.addForeignKey(
          table, parts.get(0), parts.get(1), lookup.apply(parts.get(2)), parts.get(3));
    } else if (clause.match("DROP PRIMARY KEY") != null) {
      constraints.drop(
          table,
          table
              .primaryKey()
              .orElseThrow(
                  () ->
                      new SqlError(
                          "CONSTRAINT_DOES_NOT_EXIST", "42704", "There is no primary key.")));
    } else if ((parts = clause.match("DROP CONSTRAINT <name>")) != null) {
      String name = Sql.name(parts.get(0)).get(0);
      table.keys.stream()
          .filter(key -> key.name().equals(name))
          .findFirst()
          .ifPresentOrElse(key -> constraints.drop(table, key), () -> inSpark(clause));
    } else if ((parts = clause.match("ALTER COLUMN <name> SET NOT NULL")) != null) {
      DeltaTables.setNotNull(table.folder, table.resolve(parts.get(0)));
      table.cached = null;
    } else if (clause.match("CLUSTER BY AUTO") != null) {
      table.clusterByAuto = true;
    } else {
      inSpark(clause);
      follow(clause);
    }
  }

  private void inSpark(Sql clause) {
    table.run("ALTER TABLE ", " " + clause.text);
  }

  /** Keeps tags and keys in step with what Spark has done. */
  private void follow(Sql clause) {
    List<String> parts;
    if ((parts = clause.match("RENAME COLUMN <name> TO <name>")) != null) {
      Map<String, String> tags = forget(Sql.name(parts.get(0)));
      if (tags != null) {
        table.columnTags.put(Sql.name(parts.get(1)).get(0), tags);
      }
    } else if ((parts = clause.match("DROP COLUMNS <list>")) != null) {
      Sql.paths(parts.get(0)).forEach(this::forget);
    } else if (clause.match("CLUSTER BY .*") != null) {
      table.clusterByAuto = false;
    }
  }

  private Map<String, String> forget(List<String> path) {
    if (path.size() > 1) {
      return null;
    }
    constraints.forget(table, path.get(0));
    return table.columnTags.remove(path.get(0));
  }

  private void tag(String column, boolean set, List<Expression> items) {
    Map<String, String> tags =
        column.isEmpty()
            ? table.tags
            : table.columnTags.computeIfAbsent(table.resolve(column), name -> new TreeMap<>());
    for (Expression item : items) {
      if (set) {
        tags.put(Sql.string(item.children().apply(0)), Sql.string(item.children().apply(1)));
      } else {
        tags.remove(Sql.string(item));
      }
    }
  }
}
