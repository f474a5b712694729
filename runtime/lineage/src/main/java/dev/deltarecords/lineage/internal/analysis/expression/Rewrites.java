package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Flow;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Sql.Binding;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.detail.Role;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What Spark's analysis adds to an expression, shown again as the user wrote it. */
final class Rewrites {
  private static final Set<String> LENGTH_CHECKS =
      Set.of("readSidePadding", "charTypeWriteSideCheck", "varcharTypeWriteSideCheck");

  private Rewrites() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    ExpressionHandler transparent = (node, scope) -> scope.argument(node, 0);
    expressions.add(
        transparent,
        "AssertNotNull",
        "KnownNotNull",
        "KnownNullable",
        "KnownNotContainsNull",
        "KnownFloatingPointNormalized",
        "NormalizeNaNAndZero",
        "CheckOverflowInTableInsert",
        "PromotePrecision",
        "CommonExpressionDef",
        "SQLScalarFunction",
        "PipeExpression",
        "TempResolvedColumn");
    expressions.add(Rewrites::with, "With");
    expressions.add(Rewrites::commonReference, "CommonExpressionRef");
    expressions.addWhen(
        transparent,
        node -> node.is("StaticInvoke") && LENGTH_CHECKS.contains(node.text("functionName")));
    expressions.addWhen(
        Rewrites::replaced,
        node -> node.field("replacement").isIntegralNumber() && node.children().size() == 1);
  }

  private static Value with(Node node, Scope scope) {
    Node body = node.child(0);
    List<Value> definitions = scope.evaluate(node.children().subList(1, node.children().size()));
    return new Scope(scope.analysis(), scope.input(), definitions)
        .evaluate(body)
        .alsoFrom(Flow.of(definitions), Role.TRANSFORMATION);
  }

  /** The dump loses which definition is meant. */
  private static Value commonReference(Node node, Scope scope) {
    return scope.common().isEmpty()
        ? References.unbound(node, scope.analysis())
        : Value.anyOf(scope.common()).withType(node.field("dataType"));
  }

  /**
   * A function such as NVL, whose one child is its rewrite. The written arguments read better, but
   * later rules update only the child, so they may be stale: they give the text and never sources.
   */
  private static Value replaced(Node node, Scope scope) {
    Value rewrite = scope.argument(node, 0).withKind(TransformationType.EXPRESSION);
    List<Value> written =
        scope.analysis().findings.attempt(() -> scope.evaluate(node.nested())).orElse(List.of());
    written.forEach(argument -> scope.analysis().uses.pass(argument, ColumnUse.Kind.SELECT));
    return !written.isEmpty() && Arrays.equals(Flow.of(written).sources, rewrite.flow().sources)
        ? rewrite.withSql(asWritten(node, written))
        : rewrite;
  }

  private static Sql asWritten(Node node, List<Value> arguments) {
    if (node.is("Between") && arguments.size() == 3) {
      return new Sql(
          arguments.get(0).sql().above(Binding.COMPARISON)
              + " BETWEEN "
              + arguments.get(1).sql().above(Binding.COMPARISON)
              + " AND "
              + arguments.get(2).sql().above(Binding.COMPARISON),
          Binding.COMPARISON);
    }
    if (node.is("DatetimeSub") && arguments.size() == 2) {
      return Operators.infix(arguments.get(0), "-", arguments.get(1), Binding.SUM);
    }
    if (node.is("Extract") && arguments.size() == 2) {
      return Sql.atom(
          "EXTRACT("
              + node.get("field").text("value").toUpperCase(Locale.ROOT)
              + " FROM "
              + arguments.get(1).text()
              + ")");
    }
    return Sql.call(FunctionNames.of(node), arguments);
  }
}
