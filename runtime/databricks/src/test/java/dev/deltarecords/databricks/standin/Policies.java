package dev.deltarecords.databricks.standin;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.plans.logical.CreateTable;
import org.apache.spark.sql.types.StructField;

/**
 * Column masks and row filters: what sets them, what they block, and what they let a caller read.
 */
final class Policies {
  private static final String MASK = "MASK <name>(?: USING COLUMNS <list>)?";
  private static final String FILTER = "ROW FILTER <name> ON <list>";

  final Functions functions = new Functions();

  /** The keys of the tags that a tag policy governs. */
  final Set<String> governedTags = new HashSet<>();

  /** Takes the masks and the filter out of a CREATE, and adds them to a list as ALTER clauses. */
  static String extract(String definition, List<Sql> clauses) {
    String rest = definition;
    for (List<String> parts;
        (parts = new Sql(rest).match("(.*?) (MASK <name>(?: USING COLUMNS <list>)?)(\\s*[,)].*)"))
            != null; ) {
      CreateTable before = (CreateTable) new Sql("CREATE TABLE t" + parts.get(0) + ")").plan();
      clauses.add(
          new Sql(
              "ALTER COLUMN "
                  + Sql.quote(before.columns().last().name())
                  + " SET "
                  + parts.get(1)));
      rest = parts.get(0) + parts.get(4);
    }
    List<String> parts = new Sql(rest).match("(.*) WITH (" + FILTER + ")(.*)");
    if (parts == null) {
      return rest;
    }
    clauses.add(new Sql("SET " + parts.get(1)));
    return parts.get(0) + parts.get(4);
  }

  /**
   * Runs a clause of an ALTER TABLE and returns true, or returns false if it is about something
   * else.
   */
  boolean apply(Relation table, Sql clause) {
    List<String> parts;
    if ((parts = clause.match("ALTER COLUMN <name> SET " + MASK)) != null) {
      String column = table.resolve(parts.get(0));
      refuseIf(hasChecks(table), "COLUMN_MASKS_FEATURE_NOT_SUPPORTED.CHECK_CONSTRAINT");
      refuseIf(isGeneratedFrom(table, column), "COLUMN_MASKS_GENERATED_COLUMN_UNSUPPORTED");
      table.masks.put(column, policy(table, parts.get(1), parts.get(2), 1));
    } else if ((parts = clause.match("ALTER COLUMN <name> DROP MASK")) != null) {
      table.masks.remove(table.resolve(parts.get(0)));
    } else if ((parts = clause.match("SET " + FILTER)) != null) {
      refuseIf(hasChecks(table), "ROW_LEVEL_SECURITY_CHECK_CONSTRAINT_UNSUPPORTED");
      table.filter = policy(table, parts.get(0), parts.get(1), 0);
    } else if (clause.match("DROP ROW FILTER") != null) {
      table.filter = null;
    } else {
      refuseIfBlocked(table, clause);
      return false;
    }
    return true;
  }

  private void refuseIfBlocked(Relation table, Sql clause) {
    List<String> parts;
    if (clause.match("ADD CONSTRAINT <name> CHECK .*") != null) {
      refuseIf(!table.masks.isEmpty(), "COLUMN_MASKS_CHECK_CONSTRAINT_UNSUPPORTED");
      refuseIf(table.filter != null, "ROW_LEVEL_SECURITY_CHECK_CONSTRAINT_UNSUPPORTED");
    } else if ((parts = clause.match("(?:RENAME|ALTER) COLUMN <name> (?:TO|TYPE) .*")) != null) {
      refuseIfUsed(table, Sql.name(parts.get(0)).get(0));
    } else if ((parts = clause.match("DROP COLUMNS <list>")) != null) {
      for (List<String> path : Sql.paths(parts.get(0))) {
        refuseIfUsed(table, path.get(0));
        refuseIf(
            path.size() == 1
                && table.columnTags.getOrDefault(path.get(0), Map.of()).keySet().stream()
                    .anyMatch(governedTags::contains),
            "CANNOT_DROP_TAGGED_COLUMN");
      }
    }
  }

  private static void refuseIfUsed(Relation table, String column) {
    refuseIf(
        table.masks.containsKey(column)
            || Stream.concat(table.masks.values().stream(), Stream.ofNullable(table.filter))
                .anyMatch(policy -> policy.columns().contains(column)),
        "COLUMN_USED_BY_POLICY");
  }

  private static void refuseIf(boolean blocked, String errorClass) {
    if (blocked) {
      throw new SqlError(errorClass, "0A000", "Unity Catalog does not allow this combination.");
    }
  }

  private static boolean hasChecks(Relation table) {
    return table.state().properties().keySet().stream()
        .anyMatch(key -> key.startsWith("delta.constraints."));
  }

  private static boolean isGeneratedFrom(Relation table, String column) {
    return Stream.of(table.state().schema().fields())
        .map(StructField::metadata)
        .filter(metadata -> metadata.contains("delta.generationExpression"))
        .anyMatch(
            metadata ->
                word(column).matcher(metadata.getString("delta.generationExpression")).find());
  }

  private static Pattern word(String column) {
    return Pattern.compile(
        "(?i)"
            + Pattern.quote(Sql.quote(column))
            + "|(?<![\\w`'])"
            + Pattern.quote(column)
            + "(?![\\w`'])");
  }

  private Relation.Policy policy(Relation table, String function, String list, int implicit) {
    List<String> columns =
        list.isEmpty()
            ? List.of()
            : Sql.paths(list).stream().map(path -> table.resolve(Sql.quote(path.get(0)))).toList();
    functions.require(Sql.lowerName(function), implicit + columns.size());
    return new Relation.Policy(Sql.lowerName(function), columns);
  }

  /** Answers a query, whose two halves are around a table, with what the caller may see of that. */
  Answer query(String before, Relation table, String after) {
    String source = DeltaTables.reference(table.folder);
    if (table.filter != null || !table.masks.isEmpty()) {
      source =
          Stream.of(table.state().schema().fieldNames())
              .map(column -> seen(table, column) + " AS " + Sql.quote(column))
              .collect(
                  joining(", ", "(SELECT ", " FROM " + source + " WHERE " + visible(table) + ")"));
    }
    return table.query(functions.inline(before) + source + after);
  }

  /** Runs an UPDATE, which reads what the caller may see, and stores what it computes from that. */
  void update(Relation table, String assignments, String condition) {
    table.run(
        "UPDATE ",
        " SET "
            + throughMasks(table, assignments)
            + " WHERE ("
            + throughMasks(table, condition)
            + ") AND "
            + visible(table));
  }

  private String throughMasks(Relation table, String sql) {
    String read = sql;
    for (String column : table.masks.keySet()) {
      String text = read;
      read =
          word(column)
              .matcher(text)
              .replaceAll(
                  use -> {
                    boolean assigned =
                        text.startsWith(" = ", use.end())
                            && (use.start() == 0 || text.startsWith(", ", use.start() - 2));
                    return Matcher.quoteReplacement(assigned ? use.group() : seen(table, column));
                  });
    }
    return read;
  }

  private String seen(Relation table, String column) {
    Relation.Policy mask = table.masks.get(column);
    if (mask == null) {
      return Sql.quote(column);
    }
    List<String> arguments = new ArrayList<>(mask.columns());
    arguments.add(0, column);
    return "CAST("
        + functions.call(mask.function(), arguments.stream().map(Sql::quote).toList())
        + " AS "
        + table.state().schema().apply(column).dataType().sql()
        + ")";
  }

  private String visible(Relation table) {
    return table.filter == null
        ? "true"
        : functions.call(
            table.filter.function(), table.filter.columns().stream().map(Sql::quote).toList());
  }
}
