package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.expression.FunctionNames;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.value.Column;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.Gap;
import java.util.ArrayList;
import java.util.List;

/** Nodes whose workings the dump does not show: users' code, and nodes that are not known. */
public final class OpaqueNodes {
  private OpaqueNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(
        OpaqueNodes::userCode,
        "ScriptTransformation",
        "DeserializeToObject",
        "SerializeFromObject",
        "MapElements",
        "MapPartitions",
        "MapGroups",
        "CoGroup",
        "FlatMapGroupsWithState",
        "MapInPandas",
        "MapInArrow",
        "PythonMapInArrow",
        "FlatMapGroupsInPandas",
        "FlatMapGroupsInArrow",
        "FlatMapCoGroupsInPandas",
        "FlatMapCoGroupsInArrow");
    nodes.add(
        (node, analysis) -> {
          Relation input = analysis.input(node);
          analysis.uses.add(input, ColumnUse.Kind.SELECT);
          return input.followedBy(fedByAll(node, node.list("serializer"), input));
        },
        "AppendColumns");
  }

  static Relation unknown(Node node, Analysis analysis) {
    analysis.findings.gap(
        Gap.Kind.UNKNOWN_NODE,
        "Unknown node "
            + node.name()
            + "; "
            + (node.children().isEmpty()
                ? "what it reads is not known."
                : "its input is passed through."));
    if (node.children().isEmpty() && !LeafNodes.attributes(node).isEmpty()) {
      analysis.useEverythingIn(node, Relation.EMPTY);
      return LeafNodes.table(node, null, analysis);
    }
    Relation input = inputs(node, analysis);
    analysis.useEverythingIn(node, input);
    List<Node> output = node.nested("output");
    return output.isEmpty() ? input : fedByAll(node, output, input);
  }

  /** Keeps the attributes that the input has, and takes any other to come from all of it. */
  static Relation fedByAll(Node node, List<Node> output, Relation input) {
    List<Value> all = input.values();
    Value computed = Value.computed(Sql.call(FunctionNames.of(node), all), Types.UNKNOWN, all);
    return Relation.of(
        output,
        attribute -> {
          Column kept = input.find(attribute.id());
          return kept != null ? kept.value() : computed;
        });
  }

  private static Relation userCode(Node node, Analysis analysis) {
    analysis.findings.note(
        "The plan runs code that it does not show; each result of that code is taken to come from all of its input.");
    Relation input = inputs(node, analysis);
    analysis.uses.add(input, ColumnUse.Kind.SELECT);
    List<Node> output = new ArrayList<>();
    for (String field : List.of("output", "outputObjAttr", "serializer")) {
      output.addAll(node.nested(field));
    }
    return fedByAll(node, output, input);
  }

  public static Relation inputs(Node node, Analysis analysis) {
    Relation input = Relation.EMPTY;
    for (Node child : node.children()) {
      input = input.followedBy(analysis.plan(child));
    }
    return input;
  }
}
