package dev.deltarecords.lineage.internal.analysis.node;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.expression.References;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Cte;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.state.TableNames;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.ExprId;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.CteColumn;
import dev.deltarecords.lineage.result.TableName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Common table expressions. A definition is analysed where it stands, and references reuse it. */
final class CteNodes {
  private CteNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(CteNodes::with, "WithCTE");
    nodes.add(CteNodes::definition, "CTERelationDef");
    nodes.add(CteNodes::reference, "CTERelationRef");
    nodes.add(CteNodes::loop, "UnionLoop");
    nodes.add(CteNodes::loopReference, "UnionLoopRef");
    nodes.add(CteNodes::unresolvedWith, "UnresolvedWith");
  }

  private static Relation with(Node node, Analysis analysis) {
    Relation last = Relation.EMPTY;
    for (Node child : node.children()) {
      last = analysis.plan(child);
    }
    return last;
  }

  private static Relation definition(Node node, Analysis analysis) {
    long id = node.field("id").asLong();
    Set<TableName> tables = new HashSet<>();
    Relation output = analysis.planApart(node.child(0), tables);
    Cte earlier = analysis.ctes.get(id);
    String name =
        earlier != null
            ? earlier.name()
            : analysis.cteNames.claim(
                node.child(0).is("SubqueryAlias")
                    ? TableNames.ofAlias(node.child(0)).table()
                    : "cte_" + id);
    analysis.ctes.put(id, new Cte(name, output, tables));
    return output;
  }

  private static Relation reference(Node node, Analysis analysis) {
    Cte cte = analysis.ctes.get(node.field("cteId").asLong());
    if (cte == null) {
      return unbound(node, analysis);
    }
    analysis.tablesRead().addAll(cte.tablesRead());
    return mapped(
        node,
        cte.output(),
        analysis,
        (attribute, position) -> {
          Column defined = cte.output().column(position);
          References.learnType(defined, attribute, analysis);
          int step = analysis.origins.numberOf(new CteColumn(cte.name(), position));
          return defined.value().mapFlow(flow -> flow.through(step));
        });
  }

  /** Feeds the output back into the recursive branch until no column gains a source. */
  private static Relation loop(Node node, Analysis analysis) {
    Relation anchor = analysis.input(node);
    Relation reached = anchor;
    boolean grew = true;
    while (grew) {
      analysis.loops.put(node.field("id").asLong(), reached);
      Relation next = SetNodes.merge(List.of(anchor, analysis.plan(node.child(1))), analysis);
      grew = false;
      for (int i = 0; i < anchor.size(); i++) {
        grew |= !next.column(i).value().flow().sameAs(reached.column(i).value().flow());
      }
      reached = next;
    }
    List<Column> output = new ArrayList<>();
    for (Column column : reached.columns()) {
      JsonNode id = node.field("outputAttrIds").path(output.size());
      output.add(
          new Column(id.isObject() ? ExprId.of(id) : column.id(), column.name(), column.value()));
    }
    return new Relation(output);
  }

  /**
   * Shows an earlier row by its column's name in the anchor, since expanding it would never end.
   */
  private static Relation loopReference(Node node, Analysis analysis) {
    Relation reached = analysis.loops.get(node.field("loopId").asLong());
    return reached == null
        ? unbound(node, analysis)
        : mapped(
            node,
            reached,
            analysis,
            (attribute, position) ->
                reached
                    .column(position)
                    .value()
                    .withSql(Sql.atom("PREVIOUS(" + attribute.text("name") + ")"))
                    .withFields(List.of()));
  }

  private static Relation mapped(
      Node reference, Relation defined, Analysis analysis, BiFunction<Node, Integer, Value> value) {
    List<Column> columns = new ArrayList<>();
    for (Node attribute : reference.list("output")) {
      int position = columns.size();
      columns.add(
          Column.of(
              attribute,
              position < defined.size()
                  ? value.apply(attribute, position)
                  : References.unbound(attribute, analysis)));
    }
    return new Relation(columns);
  }

  private static Relation unbound(Node reference, Analysis analysis) {
    return Relation.of(
        reference.list("output"), attribute -> References.unbound(attribute, analysis));
  }

  private static Relation unresolvedWith(Node node, Analysis analysis) {
    for (Node definition : node.nested("cteRelations")) {
      String name = Relation.key(TableNames.ofAlias(definition).table());
      if (node.flag("allowRecursion")) {
        analysis.unresolvedCtes.put(name, Relation.EMPTY);
      }
      analysis.unresolvedCtes.put(name, analysis.plan(definition));
    }
    return analysis.input(node);
  }
}
