package dev.deltarecords.spark;

import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.Origin;

/** A column, a field or an expression over them that the user wrote, and where. */
record Mention(Expression what, Origin where) {
  /** Places an expression at the first origin in it, or else at its node's. */
  static Mention of(Expression what, LogicalPlan node) {
    return new Mention(
        what,
        PlanParts.of(what, Expression.class).stream()
            .filter(part -> !(part instanceof Literal))
            .map(Expression::origin)
            .filter(PlanParts::isKnown)
            .findFirst()
            .orElse(node.origin()));
  }
}
