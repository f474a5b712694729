package dev.deltarecords.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/**
 * Tells one job from another by the shape of its plan. Ids differ from run to run, and literals,
 * such as the day to load or a list of keys, do not change which columns a query uses; so neither
 * counts.
 */
final class PlanFingerprint {
  private PlanFingerprint() {}

  /** Returns twelve hexadecimal digits for a plan and whatever else tells jobs apart. */
  static String of(LogicalPlan plan, String others) {
    StringBuilder shape = new StringBuilder(others);
    Map<ExprId, Integer> ids = new HashMap<>();
    for (LogicalPlan node : PlanParts.of(plan, LogicalPlan.class)) {
      shape.append('\n').append(node.nodeName());
      Scala.list(node.expressions()).forEach(expression -> append(expression, shape, ids));
    }
    return UUID.nameUUIDFromBytes(shape.toString().getBytes(UTF_8))
        .toString()
        .replace("-", "")
        .substring(0, 12);
  }

  private static void append(Expression expression, StringBuilder shape, Map<ExprId, Integer> ids) {
    if (expression.resolved() && expression.foldable()) {
      return;
    }
    shape.append(' ').append(expression.nodeName());
    if (expression instanceof Attribute || expression instanceof Alias) {
      NamedExpression named = (NamedExpression) expression;
      // The name that Spark makes up for an expression has its literals in it.
      shape.append(named.name().contains("(") ? "" : named.name().replaceAll("\\d+", ""));
      if (expression.resolved()) {
        shape.append(ids.computeIfAbsent(named.exprId(), id -> ids.size()));
      }
    }
    Scala.list(expression.children()).forEach(child -> append(child, shape, ids));
  }
}
