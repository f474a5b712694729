package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.Scope;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Sql;
import dev.deltarecords.lineage.internal.analysis.value.Sql.Binding;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.TransformationType;
import java.util.List;

/** Expressions that nest a plan. Their children are correlation columns, not values. */
public final class Subqueries {
  public static final Value EXISTS =
      Value.computed(Sql.atom("EXISTS (SELECT …)"), Types.BOOLEAN, List.of());

  private Subqueries() {}

  static void register(Handlers<ExpressionHandler> expressions) {
    expressions.add(
        (node, scope) -> {
          output(node, scope);
          return EXISTS;
        },
        "Exists");
    expressions.add(Subqueries::in, "InSubquery");
    expressions.addWhen(Subqueries::selected, node -> node.field("plan").isArray());
  }

  public static Relation output(Node subquery, Scope scope) {
    Analysis analysis = scope.analysis();
    analysis.outerRows.push(scope.input());
    Relation output = analysis.plan(subquery.get("plan"));
    analysis.outerRows.pop();
    return output;
  }

  private static Value selected(Node node, Scope scope) {
    List<Value> columns = output(node, scope).values();
    Sql sql = Sql.atom("(SELECT " + Sql.list(columns) + ")");
    return columns.size() == 1
        ? columns.get(0).withKind(TransformationType.EXPRESSION).withSql(sql)
        : Value.computed(sql, Types.UNKNOWN, columns);
  }

  private static Value in(Node node, Scope scope) {
    List<Value> operands = scope.arguments(node, 2);
    int query = operands.size() - 1;
    String tested =
        query == 1
            ? operands.get(0).sql().above(Binding.COMPARISON)
            : "(" + Sql.list(operands.subList(0, query)) + ")";
    return Value.computed(
        new Sql(tested + " IN " + operands.get(query).text(), Binding.COMPARISON),
        Types.BOOLEAN,
        operands);
  }
}
