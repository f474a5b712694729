package dev.deltarecords.lineage.internal.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.io.InputException;
import dev.deltarecords.lineage.result.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plan with the names that its wrapper, or the caller, supplies.
 *
 * @param root the root of the plan
 * @param target the table that the statement changes
 * @param relations table names by the id of a leaf's first output attribute
 */
public record PlanDocument(Node root, @Nullable TableName target, Map<Long, TableName> relations) {
  static final String HOW_TO_DUMP = "Dump one with df.queryExecution.analyzed.toJSON.";

  private static final List<String> PLAN_KEYS = List.of("plan", "logicalPlan", "nodes", "tree");

  /**
   * Reads a node list, a single node, or an object that wraps either.
   *
   * @throws InputException if the JSON is none of these
   */
  public static PlanDocument of(JsonNode json) {
    if (json.isArray() || json.has("class")) {
      return new PlanDocument(root(json), null, Map.of());
    }
    for (String key : PLAN_KEYS) {
      if (json.path(key).isContainerNode()) {
        JsonNode target = json.path("target");
        return new PlanDocument(
            root(json.path(key)),
            isAbsent(target) ? null : table("target", target),
            relations(json.path("relations")));
      }
    }
    throw new InputException(
        "This is not a Catalyst plan: expected a list of nodes, or an object with one under "
            + String.join(", ", PLAN_KEYS)
            + ". "
            + HOW_TO_DUMP);
  }

  private static Node root(JsonNode nodes) {
    if (nodes.isEmpty()) {
      throw new InputException("The plan has no nodes. " + HOW_TO_DUMP);
    }
    Node root = Node.tree(nodes);
    if (root.isExpression() || root.name().endsWith("Exec")) {
      throw new InputException(
          "This is "
              + (root.isExpression() ? "an expression" : "a physical plan")
              + " ("
              + root.name()
              + "), not a logical plan. "
              + HOW_TO_DUMP);
    }
    return root;
  }

  private static Map<Long, TableName> relations(JsonNode json) {
    if (!isAbsent(json) && !json.isObject()) {
      throw new InputException(
          "\"relations\" must be an object from attribute ids to table names.");
    }
    Map<Long, TableName> relations = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      try {
        relations.put(Long.parseLong(entry.getKey()), table("relations", entry.getValue()));
      } catch (NumberFormatException e) {
        throw new InputException(
            "\"relations\" has the key \"" + entry.getKey() + "\", which is not an attribute id.");
      }
    }
    return Map.copyOf(relations);
  }

  private static TableName table(String key, JsonNode name) {
    if (!name.isTextual()) {
      throw new InputException("\"" + key + "\" must name a table as text: catalog.schema.table.");
    }
    try {
      return TableName.parse(name.asText());
    } catch (IllegalArgumentException e) {
      throw new InputException("In \"" + key + "\", " + e.getMessage(), e);
    }
  }

  private static boolean isAbsent(JsonNode value) {
    return value.isMissingNode() || value.isNull();
  }
}
