package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.state.TableNames;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.SourceColumn;
import dev.deltarecords.lineage.result.TableName;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tables, the aliases that may name them, and rows that come from the query itself. */
public final class LeafNodes {
  private static final Set<String> TABLES =
      Set.of(
          "LogicalRelation",
          "HiveTableRelation",
          "DataSourceV2Relation",
          "DataSourceV2ScanRelation",
          "StreamingRelation",
          "StreamingRelationV2",
          "StreamingExecutionRelation",
          "StreamingDataSourceV2Relation",
          "StreamingDataSourceV2ScanRelation",
          "LogicalRDD",
          "InMemoryRelation");

  private LeafNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add((node, analysis) -> table(node, null, analysis), TABLES.toArray(String[]::new));
    nodes.add(LeafNodes::alias, "SubqueryAlias");
    nodes.add(LeafNodes::unresolved, "UnresolvedRelation");
    nodes.add(LeafNodes::constants, "LocalRelation", "Range");
    nodes.add((node, analysis) -> Relation.EMPTY, "OneRowRelation", "UnresolvedInlineTable");
  }

  static Relation table(Node leaf, @Nullable Node alias, Analysis analysis) {
    TableName table = analysis.tableNames.ofLeaf(leaf, alias);
    analysis.tablesRead().add(table);
    return columns(leaf, table, analysis);
  }

  /** Returns a leaf's columns as the base columns of a table, without counting it as read. */
  public static Relation columns(Node leaf, TableName table, Analysis analysis) {
    String prefix = table.fqn() + ".";
    return Relation.of(
        attributes(leaf),
        attribute -> {
          String name = attribute.text("name");
          return Value.of(
              TransformationType.IDENTITY,
              Sql.atom(prefix + name),
              Types.UNKNOWN,
              Flow.from(
                  analysis.origins.numberOf(new SourceColumn(table, name)),
                  attribute.field("dataType")));
        });
  }

  static List<Node> attributes(Node leaf) {
    List<Node> attributes = new ArrayList<>();
    TableNames.OUTPUT_FIELDS.forEach(field -> attributes.addAll(leaf.nested(field)));
    return attributes;
  }

  private static Relation alias(Node alias, Analysis analysis) {
    Node child = alias.child(0);
    if (TABLES.contains(child.name())) {
      return table(child, alias, analysis);
    }
    return isCharPadding(child) ? padded(child, alias, analysis) : analysis.plan(child);
  }

  /** Returns whether this is the projection that Spark puts on a table with CHAR columns. */
  static boolean isCharPadding(Node node) {
    return node.is("Project")
        && TABLES.contains(node.child(0).name())
        && node.list("projectList").stream()
            .allMatch(item -> item.is("AttributeReference") || pads(item))
        && node.list("projectList").stream().anyMatch(LeafNodes::pads);
  }

  /** Returns a padded table's columns. Padding, even deep in a struct, is no transformation. */
  static Relation padded(Node project, @Nullable Node alias, Analysis analysis) {
    Scope table = analysis.over(table(project.child(0), alias, analysis));
    List<Column> columns = new ArrayList<>();
    for (Node item : project.list("projectList")) {
      Node column =
          item.subtree().stream()
              .filter(part -> part.is("AttributeReference"))
              .findFirst()
              .orElse(item);
      columns.add(new Column(item.id(), item.text("name"), table.evaluate(column)));
    }
    return new Relation(columns);
  }

  private static boolean pads(Node expression) {
    return expression.subtree().stream()
        .anyMatch(part -> part.text("functionName").equals("readSidePadding"));
  }

  private static Relation unresolved(Node node, Analysis analysis) {
    Relation cte =
        analysis.unresolvedCtes.get(Relation.key(String.join(".", TableNames.typedName(node))));
    return cte != null ? cte : table(node, null, analysis);
  }

  private static Relation constants(Node node, Analysis analysis) {
    return Relation.of(
        node.list("output"),
        attribute ->
            Value.literal(
                node.is("Range")
                    ? "RANGE("
                        + node.text("start")
                        + ", "
                        + node.text("end")
                        + ", "
                        + node.text("step")
                        + ")"
                    : "VALUES." + attribute.text("name"),
                Types.UNKNOWN));
  }
}
