package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.result.ColumnUse;

/** Nodes that choose, order or move rows and leave the columns as they are. */
final class PassThroughNodes {
  private PassThroughNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    NodeHandler unchanged = (node, analysis) -> analysis.input(node);
    nodes.add(
        unchanged,
        "Sample",
        "Repartition",
        "Coalesce",
        "ResolvedHint",
        "UnresolvedHint",
        "SQLFunctionNode",
        "PipeOperator",
        "WindowGroupLimit",
        "LimitAll");
    nodes.add(
        using(ColumnUse.Kind.FILTER, "condition", "havingCondition"), "Filter", "UnresolvedHaving");
    nodes.add(
        using(ColumnUse.Kind.FILTER, "limitExpr", "offsetExpr"),
        "GlobalLimit",
        "LocalLimit",
        "Offset",
        "Tail");
    nodes.add(using(ColumnUse.Kind.FILTER, "eventTime"), "EventTimeWatermark");
    nodes.add(using(ColumnUse.Kind.SORT, "order"), "Sort");
    nodes.add(using(ColumnUse.Kind.GROUP_BY, "keys"), "Deduplicate", "DeduplicateWithinWatermark");
    nodes.add(
        using(ColumnUse.Kind.GROUP_BY, "partitionExpressions"),
        "RepartitionByExpression",
        "RebalancePartitions");
    nodes.add(using(ColumnUse.Kind.SELECT, "metrics"), "CollectMetrics");
    nodes.add(comparingRows(ColumnUse.Kind.GROUP_BY), "Distinct");
    nodes.add(comparingRows(ColumnUse.Kind.FILTER), "TypedFilter");
    nodes.add((node, analysis) -> analysis.plan(node.get("commandLogicalPlan")), "CommandResult");
    nodes.addMatching(unchanged, "\\w+Limit");
  }

  private static NodeHandler using(ColumnUse.Kind kind, String... fields) {
    return (node, analysis) -> {
      Relation input = analysis.input(node);
      analysis.over(input).use(node, kind, fields);
      return input;
    };
  }

  private static NodeHandler comparingRows(ColumnUse.Kind kind) {
    return (node, analysis) -> {
      Relation input = analysis.input(node);
      analysis.uses.add(input, kind);
      return input;
    };
  }
}
