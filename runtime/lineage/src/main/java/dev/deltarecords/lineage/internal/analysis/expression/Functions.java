package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Read;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.List;
import java.util.Set;

/** Function calls, whose value comes from all of their arguments, and lambdas. */
final class Functions {
  /** These hand on the structs in their arguments as they are, alone or in an array. */
  private static final Set<String> KEEP_FIELDS =
      Set.of("CreateArray", "CollectList", "First", "Last", "AnyValue", "Flatten");

  /** These hand on their first argument, or some of its elements. */
  private static final Set<String> PICK =
      Set.of(
          "ElementAt",
          "Slice",
          "Reverse",
          "MapValues",
          "MaxBy",
          "MinBy",
          "NthValue",
          "ArrayFilter");

  /** These do not look at the fields in their first argument, except through a lambda. */
  private static final Set<String> IGNORE_FIELDS =
      Set.of("IsNull", "IsNotNull", "Size", "ArrayTransform", "ArrayExists", "ArrayForAll");

  /** The lambda of these takes an element of the array as its first variable. */
  private static final Set<String> OVER_ELEMENTS =
      Set.of("ArrayTransform", "ArrayFilter", "ArrayExists", "ArrayForAll");

  /** The results of these do not show their arguments. */
  private static final Set<String> MASK =
      Set.of(
          "Count",
          "CountIf",
          "HyperLogLogPlusPlus",
          "Md5",
          "Sha1",
          "Sha2",
          "Crc32",
          "Murmur3Hash",
          "XxHash64",
          "HiveHash",
          "Mask",
          "AesEncrypt");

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
    List<Value> arguments = arguments(node, scope);
    String text =
        FunctionNames.of(node)
            + "("
            + lead
            + Sql.list(arguments)
            + ")"
            + (node.flag("ignoreNulls") ? " IGNORE NULLS" : "");
    Value result = result(node, Sql.atom(text), arguments);
    if (!KEEP_FIELDS.contains(node.name())) {
      return result;
    }
    scope.analysis().uses.parts().addAlternatives(arguments);
    return result
        .withFlow(Flow.of(arguments))
        .withFields(Value.fieldsOfAny(arguments))
        .as(Role.TRANSFORMATION);
  }

  private static List<Value> arguments(Node node, Scope scope) {
    if (!OVER_ELEMENTS.contains(node.name())) {
      return scope.arguments(node, 0);
    }
    Value array = scope.argument(node, 0);
    Node lambda = node.child(1);
    if (lambda.children().size() > 1 && lambda.child(1).is("NamedLambdaVariable")) {
      scope.analysis().lambdaVariables.put(lambda.child(1).id(), array.flow().readsOnly());
    }
    return List.of(array, scope.evaluate(lambda));
  }

  static Value result(Node node, Sql sql, List<Value> arguments) {
    Flow flow = flow(node.name(), arguments);
    return Value.of(
        TransformationType.EXPRESSION,
        sql,
        ResultTypes.of(node, arguments),
        MASK.contains(node.name()) ? flow.map(Read::obscured) : flow);
  }

  private static Flow flow(String function, List<Value> arguments) {
    boolean picks = PICK.contains(function);
    if (arguments.isEmpty() || !(picks || IGNORE_FIELDS.contains(function))) {
      return Flow.of(arguments).consumedAs(Role.TRANSFORMATION);
    }
    Value first = picks ? arguments.get(0) : arguments.get(0).fromOutside();
    return first
        .as(Role.TRANSFORMATION)
        .flow()
        .and(Flow.of(arguments.subList(1, arguments.size())).consumedAs(Role.TRANSFORMATION));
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
