package dev.deltarecords.lineage.internal.analysis.command;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.state.Statement;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.PlanKind;
import java.util.List;

/** MERGE, UPDATE and DELETE, in Spark's own form and in Delta's. */
final class RowCommands {
  private RowCommands() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(RowCommands::merge, "MergeIntoTable", "MergeIntoCommand", "DeltaMergeInto");
    nodes.add(RowCommands::update, "UpdateTable", "UpdateCommand");
    nodes.add(RowCommands::delete, "DeleteFromTable", "DeleteCommand", "DeltaDelete");
  }

  private static Relation delete(Node node, Analysis analysis) {
    analysis.over(target(node, analysis)).use(node, ColumnUse.Kind.FILTER, "condition");
    analysis.findings.note("Rows are deleted; no data flow.");
    return Relation.EMPTY;
  }

  private static Relation update(Node node, Analysis analysis) {
    Relation target = target(node, analysis);
    Scope scope = analysis.over(target);
    scope.use(node, ColumnUse.Kind.FILTER, "condition");
    Assignments assignments = new Assignments(target);
    if (node.is("UpdateTable")) {
      assignments.update(node.list("assignments"), scope);
    } else {
      List<Node> values = node.list("updateExpressions");
      for (int i = 0; i < Math.min(values.size(), target.size()); i++) {
        assignments.assign(target.column(i).name(), values.get(i), scope);
      }
    }
    return assignments.result(analysis);
  }

  private static Relation merge(Node node, Analysis analysis) {
    Relation target = target(node, analysis);
    Relation source = analysis.plan(node.get("source", "sourceTable"));
    Scope scope = analysis.over(target.followedBy(source));
    scope.use(node, ColumnUse.Kind.JOIN, "condition", "mergeCondition");
    Assignments assignments = new Assignments(target);
    for (String when : List.of("matched", "notMatched", "notMatchedBySource")) {
      for (Node clause : node.nested(when + (node.is("MergeIntoTable") ? "Actions" : "Clauses"))) {
        scope.use(clause, ColumnUse.Kind.FILTER, "condition");
        List<Node> actions =
            clause.children().stream()
                .filter(child -> child.is("Assignment") || child.is("DeltaMergeAction"))
                .toList();
        if (clause.name().contains("Star")) {
          source.columns().forEach(column -> assignments.assign(column.name(), column.value()));
        } else if (clause.name().contains("Update")) {
          assignments.update(actions, scope);
        } else {
          assignments.insert(actions, scope);
        }
      }
    }
    return assignments.result(analysis);
  }

  private static Relation target(Node node, Analysis analysis) {
    analysis.statements.add(
        new Statement(PlanKind.DML, Statement.Effect.REWRITES, analysis.tableNames.ofTarget(node)));
    return analysis.plan(node.get("target", "targetTable", "table", "child"));
  }
}
