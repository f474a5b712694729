package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import java.util.List;
import java.util.Set;

/** Function calls, whose value comes from all of their arguments, and lambdas. */
final class Functions {
  /** These hand on the structs in their arguments as they are, alone or in an array. */
  private static final Set<String> KEEP_FIELDS =
      Set.of("CreateArray", "CollectList", "First", "Last", "AnyValue", "Flatten");

  private Functions() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(Functions::lambda, "LambdaFunction");
    expressions.add(
        (node, scope) -> call(node, node.text("unit") + ", ", scope),
        "TimestampAdd",
        "TimestampDiff");
  }

  static Value call(Node node, Scope scope) {
    return call(node, node.flag("isDistinct") ? "DISTINCT " : "", scope);
  }

  /** Returns a call with some words, such as DISTINCT, before its arguments. */
  static Value call(Node node, String lead, Scope scope) {
    List<Value> arguments = scope.arguments(node, 0);
    String text =
        FunctionNames.of(node)
            + "("
            + lead
            + Sql.list(arguments)
            + ")"
            + (node.flag("ignoreNulls") ? " IGNORE NULLS" : "");
    Value result = result(node, Sql.atom(text), arguments);
    return KEEP_FIELDS.contains(node.name())
        ? result.withFields(Value.fieldsOfAny(arguments))
        : result;
  }

  static Value result(Node node, Sql sql, List<Value> arguments) {
    return Value.computed(sql, ResultTypes.of(node, arguments), arguments);
  }

  /** Its children are the body and then the variables. */
  private static Value lambda(Node node, Scope scope) {
    List<Value> parts = scope.arguments(node, 1);
    String variables = Sql.list(parts.subList(1, parts.size()));
    Value body = parts.get(0);
    return Value.computed(
        Sql.atom((parts.size() == 2 ? variables : "(" + variables + ")") + " -> " + body.text()),
        body.type(),
        List.of(body));
  }
}
