package dev.deltarecords.databricks.standin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Unity Catalog's three-part names over Delta tables in a folder. One statement runs at a time. */
final class Metastore {
  private final Path folder;
  private final Set<List<String>> schemas = new HashSet<>();
  private final Map<List<String>, Relation> relations = new LinkedHashMap<>();
  private final Constraints constraints = new Constraints(relations.values());

  final Policies policies = new Policies();
  final Grants grants = new Grants();
  boolean describesPolicies = true;

  Metastore(Path folder) {
    this.folder = folder.toAbsolutePath();
  }

  static SqlError notFound(List<String> name) {
    return new SqlError(
        "TABLE_OR_VIEW_NOT_FOUND",
        "42P01",
        "The table or view " + String.join(".", name) + " cannot be found.");
  }

  synchronized Answer run(String text) throws IOException {
    Sql sql = new Sql(text);
    List<String> parts;
    if ((parts = sql.match("(SELECT to_json.* AS json FROM )<name>(.*)")) != null) {
      return policies.query(parts.get(0), find(parts.get(1)), parts.get(2));
    } else if ((parts = sql.match("(SELECT count.* FROM )<name>( AS t\\).*)")) != null) {
      return policies.query(parts.get(0), find(parts.get(1)), parts.get(2));
    } else if (sql.match("SELECT .*") != null) {
      return new InformationSchema(schemas, relations.values()).select(sql);
    } else if ((parts = sql.match("DESCRIBE DETAIL delta\\.<name>")) != null) {
      return DeltaTables.formatAt(text);
    } else if ((parts = sql.match("DESCRIBE TABLE EXTENDED <name> AS JSON")) != null) {
      return Descriptions.asJson(find(parts.get(0)), describesPolicies);
    } else if ((parts = sql.match("DESCRIBE DETAIL <name>")) != null) {
      return Descriptions.detail(find(parts.get(0)));
    } else if ((parts = sql.match("SHOW CREATE TABLE <name>")) != null) {
      return Descriptions.createStatement(find(parts.get(0)));
    } else if ((parts = sql.match("SHOW GRANTS ON TABLE <name>")) != null) {
      return grants.show(find(parts.get(0)));
    } else if ((parts =
                sql.match("(GRANT|REVOKE) (.*) ON (TABLE|SCHEMA|CATALOG) <name> (TO|FROM) <name>"))
            != null
        && parts.get(0).equals("GRANT") == parts.get(4).equals("TO")) {
      grants.change(
          parts.get(0).equals("GRANT"),
          parts.get(1),
          parts.get(2).equals("TABLE") ? find(parts.get(3)) : Sql.lowerName(parts.get(3)),
          parts.get(5));
    } else if ((parts =
            sql.match("CREATE (?:OR REPLACE )?FUNCTION <name><list> RETURNS \\w+ RETURN (.*)"))
        != null) {
      policies.functions.create(Sql.lowerName(parts.get(0)), parts.get(1), parts.get(2));
    } else if ((parts = sql.match("SET ANSI_MODE = (TRUE|FALSE)")) != null) {
      DeltaTables.run("SET spark.sql.ansi.enabled = " + parts.get(0));
    } else if ((parts = sql.match("UPDATE <name> SET (.*) WHERE (.*)")) != null) {
      policies.update(find(parts.get(0)), parts.get(1), parts.get(2));
    } else if ((parts = sql.match("CREATE SCHEMA <name>(?: COMMENT '_*')?")) != null) {
      if (!schemas.add(Sql.lowerName(parts.get(0)))) {
        throw new SqlError("SCHEMA_ALREADY_EXISTS", "42P06", "The schema already exists.");
      }
    } else if ((parts = sql.match("ALTER TABLE <name> RENAME TO <name>")) != null) {
      rename(find(parts.get(0)), Sql.lowerName(parts.get(1)));
    } else if ((parts = sql.match("CREATE TABLE <name>( .*)")) != null) {
      create(Sql.lowerName(parts.get(0)), parts.get(1));
    } else if ((parts = sql.match("ALTER (STREAMING )?TABLE <name> (.*)")) != null) {
      Relation table = find(parts.get(1));
      if (parts.get(0).isEmpty() == table.type.equals("STREAMING_TABLE")) {
        throw new SqlError(
            "STREAMING_TABLE_OPERATION_NOT_ALLOWED",
            "42601",
            "That ALTER is for another type of table.");
      }
      Sql clause = new Sql(parts.get(2));
      if (!policies.apply(table, clause)) {
        new Alterations(table, constraints, this::find).apply(clause);
      }
    } else if ((parts = sql.match("(COMMENT ON TABLE |INSERT INTO |UPDATE )<name>( .*)")) != null) {
      find(parts.get(1)).run(parts.get(0), parts.get(2));
    } else if ((parts = sql.match("DROP TABLE IF EXISTS <name>")) != null) {
      Relation dropped = relations.remove(Sql.lowerName(parts.get(0)));
      relations
          .values()
          .forEach(
              other -> other.keys.removeIf(key -> dropped != null && dropped.equals(key.parent())));
    } else {
      throw new SqlError(
          "PARSE_SYNTAX_ERROR", "42601", "The stand-in does not know this statement.");
    }
    return Answer.DONE;
  }

  synchronized void edit(String name, Consumer<Relation> change) {
    change.accept(relations.get(Sql.lowerName(name)));
  }

  synchronized void configure(Consumer<Metastore> change) {
    change.accept(this);
  }

  synchronized Answer storedRows(String table) {
    Relation found = find(table);
    return found.query("SELECT * FROM " + DeltaTables.reference(found.folder));
  }

  synchronized void mirror(String source, String name) {
    Relation original = find(source);
    Relation copy = new Relation(Sql.lowerName(name), original.folder);
    copy.cached = original.state();
    copy.mirror = true;
    relations.put(copy.name, copy);
  }

  /** Tags, policies, grants and keys in both directions stay with the table. */
  private void rename(Relation table, List<String> name) {
    if (!name.subList(0, 2).equals(table.schema())) {
      throw new SqlError("CANNOT_RENAME_ACROSS_SCHEMA", "0AKD0", "A table keeps its schema.");
    }
    if (relations.containsKey(name)) {
      throw new SqlError("TABLE_OR_VIEW_ALREADY_EXISTS", "42P07", name + " already exists.");
    }
    relations.remove(table.name);
    table.name = name;
    relations.put(name, table);
  }

  private Relation find(String quoted) {
    if (quoted.startsWith("delta.`")) {
      String path = quoted.substring("delta.`".length(), quoted.length() - 1);
      return new Relation(List.of("spark_catalog", "delta", path), path);
    }
    List<String> name = Sql.lowerName(quoted);
    Relation table = relations.get(name);
    if (table == null) {
      throw notFound(name);
    }
    if (table.hidden) {
      throw new SqlError(
          "INSUFFICIENT_PERMISSIONS",
          "42501",
          "User does not have SELECT on Table " + quoted + ".");
    }
    return table;
  }

  /**
   * Open-source Delta's parser misplaces a CLUSTER BY that follows an emoji, but not its escape.
   */
  private static String withoutSurrogates(String sql) {
    return sql.chars()
        .mapToObj(
            c ->
                Character.isSurrogate((char) c)
                    ? "\\u" + Integer.toHexString(c)
                    : String.valueOf((char) c))
        .collect(java.util.stream.Collectors.joining());
  }

  private void create(List<String> name, String definition) {
    if (!schemas.contains(name.subList(0, 2))) {
      throw new SqlError(
          "SCHEMA_NOT_FOUND", "42704", "The schema of " + name + " cannot be found.");
    }
    if (relations.containsKey(name)) {
      throw new SqlError(
          "TABLE_OR_VIEW_ALREADY_EXISTS",
          "42P07",
          "Cannot create " + name + " because it already exists.");
    }
    List<String> key =
        new Sql(definition)
            .match("(.*), CONSTRAINT <name> PRIMARY KEY <list>(?: RELY)?(\\s*\\).*)");
    List<Sql> protections = new ArrayList<>();
    String rest = Policies.extract(key == null ? definition : key.get(0) + key.get(3), protections);
    List<String> auto = new Sql(rest).match("(.*) CLUSTER BY AUTO(.*)");
    rest = auto == null ? rest : auto.get(0) + auto.get(1);
    List<String> location = new Sql(rest).match(".* LOCATION ('_*').*");
    Relation table =
        new Relation(
            name,
            location == null
                ? folder.resolve(UUID.randomUUID().toString()).toString()
                : Sql.string(Sql.items("(" + location.get(0) + ")").get(0)));
    table.type = location == null ? "MANAGED" : "EXTERNAL";
    table.clusterByAuto = auto != null;
    if (rest.startsWith(" USING DELTA LOCATION")) {
      table.state();
    } else {
      table.run(
          "CREATE TABLE ",
          new Sql(rest).match(".* CLUSTER BY .*") == null ? rest : withoutSurrogates(rest));
    }
    protections.forEach(clause -> policies.apply(table, clause));
    if (key != null) {
      constraints.addPrimaryKey(table, key.get(1), key.get(2));
    }
    relations.put(name, table);
  }
}
