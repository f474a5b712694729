package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import java.util.ArrayList;
import java.util.List;

/** Set operations, which line their branches up by position. */
final class SetNodes {
  private SetNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(SetNodes::union, "Union");
    nodes.add(
        (node, analysis) -> merge(branches(node, ColumnUse.Kind.JOIN, analysis), analysis),
        "Intersect");
    nodes.add((node, analysis) -> branches(node, ColumnUse.Kind.FILTER, analysis).get(0), "Except");
  }

  /** Merges columns by position, under the first branch's names and ids. */
  static Relation merge(List<Relation> branches, Analysis analysis) {
    List<Column> merged = new ArrayList<>();
    for (Column first : branches.get(0).columns()) {
      List<Value> choices = new ArrayList<>(branches.size());
      for (Relation branch : branches) {
        if (merged.size() < branch.size()) {
          choices.add(branch.column(merged.size()).value());
        }
      }
      analysis.uses.parts().addAlternatives(choices);
      merged.add(first.withValue(Value.anyOf(choices)));
    }
    return new Relation(merged);
  }

  private static Relation union(Node node, Analysis analysis) {
    int statements = analysis.statements.size();
    // A union needs every column of every branch, or the branches no longer line up.
    List<Relation> branches = branches(node, ColumnUse.Kind.SELECT, analysis);
    // Spark plans a multi-table INSERT as a union of commands.
    return analysis.statements.size() > statements
        ? branches.stream().reduce(Relation.EMPTY, Relation::followedBy)
        : merge(branches, analysis);
  }

  private static List<Relation> branches(Node node, ColumnUse.Kind kind, Analysis analysis) {
    node.requireChildren(1);
    List<Relation> branches = new ArrayList<>();
    for (Node child : node.children()) {
      Relation branch = analysis.plan(child);
      if (kind.affectsRows()) {
        analysis.uses.add(branch, kind);
      } else {
        analysis.uses.pass(branch, kind);
      }
      branches.add(branch);
    }
    return branches;
  }
}
