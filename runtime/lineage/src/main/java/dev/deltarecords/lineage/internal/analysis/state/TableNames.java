package dev.deltarecords.lineage.internal.analysis.state;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the names of tables, which the dump keeps in many places or not at all. */
public final class TableNames {
  /** Where leaves keep their columns. A Hive table has two lists; the others have one. */
  public static final List<String> OUTPUT_FIELDS = List.of("output", "dataCols", "partitionCols");

  /** The fields in which a command may hold its table, best first. */
  private static final List<String> TARGET_FIELDS =
      List.of(
          "catalogTable",
          "table",
          "tableDesc",
          "targetTable",
          "target",
          "logicalRelation",
          "name",
          "tableName",
          "tableIdent",
          "tableIdentifier",
          "identifier",
          "ident",
          "oldName",
          "relation",
          "view",
          "child");

  private final Findings findings;
  private final @Nullable TableName suppliedTarget;
  private final Map<Long, TableName> supplied;
  private final Map<ExprId, TableName> placeholders = new HashMap<>();

  TableNames(PlanDocument document, Findings findings) {
    this.findings = findings;
    this.suppliedTarget = document.target();
    this.supplied = new HashMap<>(document.relations());
  }

  /** Names a leaf that is read. Without a name it gets a placeholder, and a gap is recorded. */
  public TableName ofLeaf(Node leaf, @Nullable Node alias) {
    TableName name = known(leaf, alias);
    if (name != null) {
      return name;
    }
    // A bare alias is the user's own word for the table, and no catalog knows it.
    TableName placeholder =
        alias != null
            ? ofAlias(alias)
            : placeholders.computeIfAbsent(
                firstAttribute(leaf),
                unused -> new TableName(null, null, "<unnamed " + (placeholders.size() + 1) + ">"));
    findings.gap(
        Gap.Kind.UNNAMED_TABLE,
        "The dump does not name a "
            + leaf.name()
            + " that is read; it is shown as "
            + placeholder
            + ".");
    return placeholder;
  }

  /** Names the table that a command acts on. */
  public @Nullable TableName ofTarget(Node command) {
    for (String field : TARGET_FIELDS) {
      TableName name = ofIdentifier(command.field(field));
      Node plan = name == null ? command.find(field) : null;
      if (plan != null) {
        name = ofTargetPlan(plan);
      }
      if (name != null) {
        return name;
      }
    }
    String view = command.text("tempViewName");
    return view.isEmpty() ? null : new TableName(null, null, view);
  }

  /** Names the leaf under a target, and lets the caller's name stand for it where it has none. */
  private @Nullable TableName ofTargetPlan(Node plan) {
    Node leaf = plan;
    Node alias = null;
    while (!leaf.children().isEmpty()) {
      alias = leaf.is("SubqueryAlias") ? leaf : leaf.is("Project") ? alias : null;
      leaf = leaf.child(0);
    }
    TableName name = known(leaf, alias);
    ExprId id = firstAttribute(leaf);
    if (name == null && suppliedTarget != null && !id.equals(ExprId.NONE)) {
      supplied.put(id.id(), suppliedTarget);
      return suppliedTarget;
    }
    return name;
  }

  private @Nullable TableName known(Node leaf, @Nullable Node alias) {
    for (String field : List.of("catalogTable", "tableMeta")) {
      TableName name = ofIdentifier(leaf.field(field));
      if (name != null) {
        return name;
      }
    }
    List<String> typed = typedName(leaf);
    if (!typed.isEmpty()) {
      return TableName.of(typed);
    }
    TableName name = supplied.get(firstAttribute(leaf).id());
    if (name != null || alias == null) {
      return name;
    }
    TableName aliased = ofAlias(alias);
    return aliased.database() == null ? null : aliased;
  }

  /** Returns the parts of the name that an unresolved node was written with. */
  public static List<String> typedName(Node node) {
    return Node.strings(
        node.field(node.field("nameParts").isMissingNode() ? "multipartIdentifier" : "nameParts"));
  }

  public static TableName ofAlias(Node alias) {
    JsonNode identifier = alias.field("identifier");
    List<String> parts = new ArrayList<>(Node.strings(identifier.path("qualifier")));
    parts.add(identifier.path("name").asText());
    return TableName.of(parts);
  }

  /** Reads a TableIdentifier, or the one in a CatalogTable. */
  private static @Nullable TableName ofIdentifier(JsonNode json) {
    JsonNode identifier = json.has("identifier") ? json.path("identifier") : json;
    if (!identifier.path("table").isTextual()) {
      return null;
    }
    return new TableName(
        identifier.path("catalog").textValue(),
        identifier.path("database").textValue(),
        identifier.path("table").asText());
  }

  private static ExprId firstAttribute(Node leaf) {
    for (String field : OUTPUT_FIELDS) {
      JsonNode first = leaf.field(field).path(0).path(0);
      if (first.isObject()) {
        return ExprId.of(first.path("exprId"));
      }
    }
    return ExprId.NONE;
  }
}
