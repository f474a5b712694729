package dev.deltarecords.databricks.standin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Who holds which privileges on catalogs, schemas and tables. */
final class Grants {
  private static final String ALL = "ALL PRIVILEGES";
  private static final Set<String> OF_TABLES =
      Set.of("SELECT", "MODIFY", "APPLY TAG", "MANAGE", ALL);

  /** By the name of a catalog or a schema, or by a table's entry, which outlives its name. */
  private final Map<Object, Map<String, Set<String>>> bySecurable = new HashMap<>();

  /** Whether the caller neither owns the tables nor has MANAGE on them. */
  boolean unlisted;

  /** Revoking what is only inherited succeeds, and changes nothing. */
  void change(boolean grant, String list, Object securable, String principal) {
    Set<String> held =
        on(securable).computeIfAbsent(Sql.name(principal).get(0), name -> new TreeSet<>());
    List<String> privileges =
        Stream.of(list.split(",", -1)).map(each -> each.strip().toUpperCase(Locale.ROOT)).toList();
    if (securable instanceof Relation && !OF_TABLES.containsAll(privileges)) {
      throw new SqlError(
          "PRIVILEGE_NOT_APPLICABLE_TO_ENTITY", "42809", list + " is not applicable to a table.");
    }
    if (grant) {
      held.addAll(privileges);
    } else {
      held.removeIf(
          each ->
              privileges.contains(each) || (privileges.contains(ALL) && !each.equals("MANAGE")));
    }
  }

  Answer show(Relation table) {
    if (unlisted) {
      throw new SqlError(
          "INSUFFICIENT_PERMISSIONS", "42501", "User does not have MANAGE on the table.");
    }
    List<List<String>> rows = new ArrayList<>();
    list(table.name.subList(0, 1), "CATALOG", table.name.subList(0, 1), rows);
    list(table.schema(), "SCHEMA", table.schema(), rows);
    list(table, "TABLE", table.name, rows);
    return new Answer(List.of("Principal", "ActionType", "ObjectType", "ObjectKey"), rows);
  }

  private void list(Object securable, String type, List<String> name, List<List<String>> rows) {
    on(securable)
        .forEach(
            (principal, held) ->
                held.stream()
                    .filter(OF_TABLES::contains)
                    .forEach(
                        privilege ->
                            rows.add(List.of(principal, privilege, type, String.join(".", name)))));
  }

  private Map<String, Set<String>> on(Object securable) {
    return bySecurable.computeIfAbsent(
        securable, key -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
  }
}
