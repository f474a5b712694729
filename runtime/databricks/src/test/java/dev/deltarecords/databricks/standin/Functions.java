package dev.deltarecords.databricks.standin;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The SQL functions of the metastore. A call is replaced by the function's body before Spark sees
 * it.
 */
final class Functions {
  private static final Pattern MEMBERSHIP =
      Pattern.compile("is_account_group_member\\('([^']*)'\\)");

  private record Function(List<String> parameters, String body) {}

  private final Map<List<String>, Function> byName = new HashMap<>();

  /** The groups of whoever sends the statements. */
  Set<String> callerGroups = Set.of();

  void create(List<String> name, String parameters, String body) {
    byName.put(
        name,
        new Function(
            Stream.of(parameters.split("[(,)]", -1))
                .filter(each -> !each.isBlank())
                .map(each -> each.strip().split(" ", 2)[0])
                .toList(),
            body));
  }

  /** Fails unless the function exists and takes this many arguments. */
  void require(List<String> name, int arguments) {
    Function function = byName.get(name);
    if (function == null) {
      throw new SqlError(
          "ROUTINE_NOT_FOUND",
          "42883",
          "The routine " + String.join(".", name) + " cannot be found.");
    }
    if (function.parameters().size() != arguments) {
      throw new SqlError(
          "WRONG_NUM_ARGS",
          "42605",
          String.join(".", name) + " takes " + function.parameters().size() + " arguments.");
    }
  }

  String call(List<String> name, List<String> arguments) {
    require(name, arguments.size());
    Function function = byName.get(name);
    String body =
        MEMBERSHIP
            .matcher(function.body())
            .replaceAll(group -> String.valueOf(callerGroups.contains(group.group(1))));
    return "("
        + Pattern.compile("'[^']*'|\\w+")
            .matcher(body)
            .replaceAll(
                word -> {
                  int index = function.parameters().indexOf(word.group());
                  return Matcher.quoteReplacement(
                      index < 0 ? word.group() : "(" + arguments.get(index) + ")");
                })
        + ")";
  }

  /** Replaces each call of a function by its quoted, three-part name. */
  String inline(String query) {
    List<String> parts = new Sql(query).match("(.*?)(`_*`\\.`_*`\\.`_*`)\\((.*)");
    if (parts == null) {
      return query;
    }
    List<String> pieces = new Sql(parts.get(2)).splitArguments();
    return parts.get(0)
        + call(Sql.lowerName(parts.get(1)), pieces.subList(0, pieces.size() - 1))
        + inline(pieces.get(pieces.size() - 1));
  }
}
