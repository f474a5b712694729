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
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code Generate}, which appends the columns of a generator such as {@code explode}. */
final class GenerateNodes {
  private GenerateNodes() {}

  static void register(Handlers<NodeHandler> nodes) {
    nodes.add(GenerateNodes::generate, "Generate");
  }

  private static Relation generate(Node node, Analysis analysis) {
    Relation input = analysis.input(node);
    Node generator = node.get("generator");
    analysis.findings.checkResolved(generator);
    List<Value> arguments = analysis.over(input).arguments(generator, 0);
    boolean explodes = generator.is("Explode") || generator.is("PosExplode");
    for (Value argument : arguments) {
      if (explodes) {
        analysis.uses.pass(argument, ColumnUse.Kind.SELECT);
      } else {
        // Even inline needs every field: its columns are named by position.
        analysis.uses.add(argument, ColumnUse.Kind.SELECT);
      }
    }
    String call =
        Sql.call(FunctionNames.of(generator) + (node.flag("outer") ? "_OUTER" : ""), arguments)
            .text();
    Value whole = Value.computed(Sql.atom(call), Types.UNKNOWN, arguments);
    List<Node> output = node.list("generatorOutput");
    List<Column> columns = new ArrayList<>();
    for (Node attribute : output) {
      Value value = part(generator, arguments, columns.size(), output.size()).orElse(whole);
      columns.add(
          Column.of(
              attribute,
              value
                  .as(Role.TRANSFORMATION)
                  .withKind(TransformationType.GENERATOR)
                  .withSql(Sql.atom(call + "." + attribute.text("name")))));
    }
    return input.followedBy(new Relation(columns));
  }

  /** Returns the part of the arguments that feeds a column, if it is not simply all of them. */
  private static Optional<Value> part(
      Node generator, List<Value> arguments, int position, int width) {
    if (arguments.isEmpty()) {
      return Optional.empty();
    }
    Value first = arguments.get(0);
    return switch (generator.name()) {
      case "Stack" -> {
        List<Value> dealt = new ArrayList<>();
        for (int i = 1 + position; i < arguments.size(); i += width) {
          dealt.add(arguments.get(i));
        }
        yield dealt.isEmpty() ? Optional.empty() : Optional.of(Value.anyOf(dealt));
      }
      case "Inline" ->
          first.fields().size() == width
              ? Optional.of(first.fields().get(position))
              : Optional.of(first.withFields(List.of()).withFlow(first.flow().field(position)));
      case "Explode", "PosExplode" -> {
        if (position == width - 1) {
          yield Optional.of(first);
        }
        // A position or a key says nothing of the elements, unless the key is itself a struct.
        yield Types.isKnown(first.type()) && !Types.key(first.type()).isObject()
            ? Optional.of(first.fromOutside())
            : Optional.empty();
      }
      default -> Optional.empty();
    };
  }
}
