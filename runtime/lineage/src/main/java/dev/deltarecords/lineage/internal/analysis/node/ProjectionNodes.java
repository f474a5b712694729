package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.expression.References;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Nodes that compute a list of named expressions. */
final class ProjectionNodes {
  private ProjectionNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add((node, analysis) -> project(node, UnaryOperator.identity(), analysis), "Project");
    nodes.add(ProjectionNodes::view, "View");
    nodes.add(ProjectionNodes::aggregate, "Aggregate");
    nodes.add(ProjectionNodes::window, "Window");
  }

  /** Evaluates a projection that no user wrote, so that listing a column is no use of it. */
  static Relation addedBySpark(Node project, Relation input, Analysis analysis) {
    return columns(project.list("projectList"), UnaryOperator.identity(), analysis.over(input));
  }

  /**
   * Spark casts a view's columns to the types that they had when it was defined. A temporary view
   * is defined anew by every run, so its casts do not hold a struct to its fields.
   */
  private static Relation view(Node node, Analysis analysis) {
    return node.flag("isTempView") && node.child(0).is("Project")
        ? project(node.child(0), ProjectionNodes::withoutIdleCast, analysis)
        : analysis.input(node);
  }

  private static Node withoutIdleCast(Node item) {
    if (!item.is("Alias") || !item.child(0).is("Cast")) {
      return item;
    }
    Node cast = item.child(0);
    return cast.field("dataType").equals(cast.child(0).field("dataType")) ? cast.child(0) : item;
  }

  private static Relation project(Node node, UnaryOperator<Node> valueOf, Analysis analysis) {
    if (LeafNodes.isCharPadding(node)) {
      return LeafNodes.padded(node, null, analysis);
    }
    Relation input = analysis.input(node);
    Relation output = columns(node.list("projectList"), valueOf, analysis.over(input));
    boolean likeStar = listsEverything(output, input, node.child(0));
    for (Column column : output.columns()) {
      analysis.uses.pass(
          column.value(),
          likeStar && input.find(column.id()) != null
              ? ColumnUse.Kind.SELECT_ALL
              : ColumnUse.Kind.SELECT);
    }
    return output;
  }

  /** A join's keys may be left out, since that is how Spark resolves USING. */
  private static boolean listsEverything(Relation output, Relation input, Node child) {
    Set<ExprId> keys = new HashSet<>();
    if (child.is("Join")) {
      child.field("condition").forEach(part -> keys.add(ExprId.of(part.path("exprId"))));
    }
    return output.size() + keys.size() >= input.size()
        && input.columns().stream()
            .allMatch(column -> keys.contains(column.id()) || output.find(column.id()) != null);
  }

  private static Relation aggregate(Node node, Analysis analysis) {
    Scope scope = analysis.over(analysis.input(node));
    scope.use(node, ColumnUse.Kind.GROUP_BY, "groupingExpressions");
    return selected(node.list("aggregateExpressions"), scope);
  }

  private static Relation window(Node node, Analysis analysis) {
    Relation input = analysis.input(node);
    return input.followedBy(selected(node.list("windowExpressions"), analysis.over(input)));
  }

  /** Evaluates named expressions, all of which the plan needs even if it discards them later. */
  static Relation selected(List<Node> expressions, Scope scope) {
    Relation output = columns(expressions, UnaryOperator.identity(), scope);
    scope.analysis().uses.pass(output, ColumnUse.Kind.SELECT);
    return output;
  }

  private static Relation columns(
      List<Node> expressions, UnaryOperator<Node> valueOf, Scope scope) {
    List<Column> columns = new ArrayList<>(expressions.size());
    for (Node expression : expressions) {
      Value value = scope.evaluate(valueOf.apply(expression));
      if (expression.is("UnresolvedStar") && scope.input().size() > 0) {
        columns.addAll(scope.input().columns());
      } else {
        Node named = expression.is("OuterReference") ? expression.get("e") : expression;
        columns.add(new Column(named.id(), name(named, value), value));
      }
    }
    return new Relation(columns);
  }

  private static String name(Node expression, Value value) {
    if (expression.field("exprId").isObject()) {
      return expression.text("name");
    }
    return expression.is("UnresolvedAttribute") ? References.lastName(expression) : value.text();
  }
}
