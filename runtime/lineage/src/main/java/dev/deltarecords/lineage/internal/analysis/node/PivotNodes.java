package dev.deltarecords.lineage.internal.analysis.node;

import static java.util.stream.Collectors.toSet;

import dev.deltarecords.lineage.internal.analysis.expression.Aggregates;
import dev.deltarecords.lineage.internal.analysis.expression.References;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** PIVOT and UNPIVOT as written. Analysis replaces both, so they show only in earlier stages. */
final class PivotNodes {
  private PivotNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(PivotNodes::pivot, "Pivot");
    nodes.add(PivotNodes::unpivot, "Unpivot");
  }

  private static Relation pivot(Node node, Analysis analysis) {
    Scope scope = analysis.over(analysis.input(node));
    Value key = scope.evaluate(node.get("pivotColumn"));
    List<Node> aggregates = node.list("aggregates");
    List<Value> results = scope.evaluate(aggregates);
    List<Column> columns = new ArrayList<>(kept(node, "groupByExprsOpt", scope).columns());
    for (Node pivotValue : node.list("pivotValues")) {
      for (int i = 0; i < results.size(); i++) {
        String name =
            label(pivotValue, scope)
                + (results.size() == 1 ? "" : "_" + label(aggregates.get(i), scope));
        columns.add(
            new Column(
                ExprId.NONE,
                name,
                Aggregates.pivoted(key, results.get(i)).withType(results.get(i).type())));
      }
    }
    return new Relation(columns);
  }

  private static Relation unpivot(Node node, Analysis analysis) {
    Scope scope = analysis.over(analysis.input(node));
    List<Column> columns = new ArrayList<>(kept(node, "ids", scope).columns());
    columns.add(
        new Column(
            ExprId.NONE,
            node.text("variableColumnName"),
            Value.literal("<column name>", Types.STRING)));
    List<String> names = Node.strings(node.field("valueColumnNames"));
    List<Value> values = scope.evaluate(node.nested("values"));
    for (int i = 0; i < names.size(); i++) {
      List<Value> choices = new ArrayList<>();
      for (int j = i; j < values.size(); j += names.size()) {
        choices.add(values.get(j));
      }
      if (choices.isEmpty()) {
        analysis.findings.gap(
            Gap.Kind.LOST_DETAIL,
            "The dump lacks the columns that an Unpivot takes its values from.");
        choices.add(Value.computed(Sql.atom(names.get(i)), Types.UNKNOWN, scope.input().values()));
      }
      columns.add(new Column(ExprId.NONE, names.get(i), Value.anyOf(choices)));
    }
    return new Relation(columns);
  }

  /** Returns the columns listed in a field or, without it, those that the node does not mention. */
  private static Relation kept(Node node, String field, Scope scope) {
    if (node.field(field).isArray()) {
      return ProjectionNodes.selected(node.list(field), scope);
    }
    Set<String> mentioned =
        node.nested().stream()
            .flatMap(tree -> tree.subtree().stream())
            .filter(part -> part.is("UnresolvedAttribute") || part.is("AttributeReference"))
            .map(attribute -> Relation.key(References.lastName(attribute)))
            .collect(toSet());
    return new Relation(
        scope.input().columns().stream()
            .filter(column -> !mentioned.contains(Relation.key(column.name())))
            .toList());
  }

  private static String label(Node expression, Scope scope) {
    if (expression.is("Alias") || expression.is("Literal")) {
      return expression.text(expression.is("Alias") ? "name" : "value");
    }
    return scope.evaluate(expression).text();
  }
}
