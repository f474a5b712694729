package dev.deltarecords.lineage.internal.analysis.node;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.expression.Literals;
import dev.deltarecords.lineage.internal.analysis.expression.References;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.List;

/** {@code Expand}, which repeats each row once per projection, for grouping sets and UNPIVOT. */
final class ExpandNodes {
  private ExpandNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(ExpandNodes::expand, "Expand");
  }

  private static Relation expand(Node node, Analysis analysis) {
    List<Node> output = node.list("output");
    int idPosition =
        output.stream()
            .map(attribute -> attribute.text("name"))
            .toList()
            .lastIndexOf("spark_grouping_id");
    Node child = node.child(0);
    Relation input =
        idPosition >= 0 && child.is("Project")
            ? ProjectionNodes.addedBySpark(child, analysis.input(child), analysis)
            : analysis.plan(child);
    List<List<Node>> projections = projections(node, output.size());
    if (idPosition >= 0) {
      return groupingSets(output, idPosition, projections, analysis.over(input));
    }
    if (projections.isEmpty()) {
      analysis.findings.gap(
          Gap.Kind.LOST_DETAIL,
          "The dump lacks the projections of an Expand; its new columns are taken to come from all of its input.");
      return OpaqueNodes.fedByAll(node, output, input);
    }
    List<Column> columns = new ArrayList<>();
    for (Node attribute : output) {
      columns.add(
          Column.of(
              attribute, Value.anyOf(choices(projections, columns.size(), analysis.over(input)))));
    }
    for (Column column : columns) {
      if (input.find(column.id()) == null) {
        analysis.uses.add(column.value(), ColumnUse.Kind.SELECT);
      }
    }
    return new Relation(columns);
  }

  /**
   * The output is the child's columns, in which the keys have new ids, and then the grouping id.
   */
  private static Relation groupingSets(
      List<Node> output, int idPosition, List<List<Node>> projections, Scope scope) {
    Relation input = scope.input();
    List<Column> columns = new ArrayList<>();
    for (Node attribute : output) {
      int position = columns.size();
      Column kept = input.find(attribute.id());
      Value value;
      if (position >= idPosition) {
        value = Value.literal("GROUPING_ID()", Types.UNKNOWN);
      } else if (projections.stream().anyMatch(row -> !Literals.isNull(row.get(position)))) {
        value = Value.anyOf(choices(projections, position, scope));
      } else if (idPosition == input.size()) {
        // The dump lacks the projections, or this is a key that is in none of the sets.
        value = input.column(position).value();
      } else if (!projections.isEmpty()) {
        value = Value.anyOf(choices(projections, position, scope));
      } else {
        // The optimiser has pruned columns, so positions no longer match.
        Column same =
            kept != null ? kept : input.byName().get(Relation.key(attribute.text("name")));
        value = same != null ? same.value() : References.unbound(attribute, scope.analysis());
      }
      columns.add(
          Column.of(attribute, kept != null ? value : value.withKind(TransformationType.GROUPING)));
    }
    return new Relation(columns);
  }

  /** Returns what the projections put in a column, apart from the nulls that fill its gaps. */
  private static List<Value> choices(List<List<Node>> projections, int position, Scope scope) {
    List<Node> all = projections.stream().map(row -> row.get(position)).toList();
    List<Node> filled = all.stream().filter(expression -> !Literals.isNull(expression)).toList();
    return scope.evaluate(filled.isEmpty() ? all : filled);
  }

  /** Returns no projections unless the dump has them all. */
  private static List<List<Node>> projections(Node node, int width) {
    List<List<Node>> projections = new ArrayList<>();
    for (JsonNode row : node.field("projections")) {
      if (row.size() != width) {
        return List.of();
      }
      projections.add(Node.trees(row));
    }
    return projections;
  }
}
