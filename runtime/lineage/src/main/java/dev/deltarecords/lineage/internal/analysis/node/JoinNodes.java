package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.expression.Subqueries;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;

/** Joins of every kind. */
final class JoinNodes {
  private JoinNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(
        (node, analysis) ->
            join(node, analysis.input(node), analysis.plan(node.child(1)), analysis),
        "Join",
        "AsOfJoin");
    nodes.add(JoinNodes::lateral, "LateralJoin");
  }

  private static Relation lateral(Node node, Analysis analysis) {
    Relation left = analysis.input(node);
    return join(node, left, Subqueries.output(node.get("right"), analysis.over(left)), analysis);
  }

  private static Relation join(Node node, Relation left, Relation right, Analysis analysis) {
    Relation both = left.followedBy(right);
    analysis
        .over(both)
        .use(
            node,
            ColumnUse.Kind.JOIN,
            "condition",
            "asOfCondition",
            "orderExpression",
            "toleranceAssertion");
    return switch (node.constant("joinType")) {
      case "LeftSemi", "LeftAnti" -> left;
      case "ExistenceJoin" ->
          left.followedBy(Relation.of(node.nested("joinType"), unused -> Subqueries.EXISTS));
      default -> both;
    };
  }
}
