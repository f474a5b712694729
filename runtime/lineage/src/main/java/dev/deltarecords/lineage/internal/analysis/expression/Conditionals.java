package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Read;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.ArrayList;
import java.util.List;

/** Expressions that choose one of several values. The conditions are sources too. */
final class Conditionals {
  private Conditionals() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(Conditionals::ifElse, "If");
    expressions.add(Conditionals::caseWhen, "CaseWhen");
    expressions.add(
        (node, scope) -> {
          List<Value> choices = scope.arguments(node, 1);
          // Each argument is tested for null, and may be the result.
          return choice(Sql.call("COALESCE", choices), List.of(), choices, scope)
              .mapFlow(
                  flow ->
                      flow.and(
                          flow.map(
                              read -> read.reaching(Read.Reach.OUTSIDE).as(Role.CONDITIONAL))));
        },
        "Coalesce");
  }

  private static Value ifElse(Node node, Scope scope) {
    List<Value> arguments = scope.arguments(node, 3);
    return choice(
        Sql.call("IF", arguments), arguments.subList(0, 1), arguments.subList(1, 3), scope);
  }

  private static Value caseWhen(Node node, Scope scope) {
    List<Value> arguments = scope.arguments(node, 2);
    List<Value> conditions = new ArrayList<>();
    List<Value> choices = new ArrayList<>();
    StringBuilder text = new StringBuilder("CASE");
    for (int i = 0; i < arguments.size(); i++) {
      boolean isCondition = i % 2 == 0 && i + 1 < arguments.size();
      (isCondition ? conditions : choices).add(arguments.get(i));
      text.append(isCondition ? " WHEN " : i % 2 == 0 ? " ELSE " : " THEN ")
          .append(arguments.get(i).text());
    }
    return choice(Sql.atom(text + " END"), conditions, choices, scope);
  }

  private static Value choice(Sql sql, List<Value> conditions, List<Value> choices, Scope scope) {
    scope.analysis().uses.parts().addAlternatives(choices);
    JsonNode type =
        choices.stream().map(Value::type).filter(Types::isKnown).findFirst().orElse(Types.UNKNOWN);
    return Value.of(TransformationType.EXPRESSION, sql, type, Flow.of(choices))
        .withFields(Value.fieldsOfAny(choices))
        .as(Role.TRANSFORMATION)
        .alsoFrom(Flow.of(conditions), Role.CONDITIONAL);
  }
}
