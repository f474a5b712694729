package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import dev.deltarecords.lineage.result.ColumnUse;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an expression is evaluated.
 *
 * @param input the columns it can refer to
 * @param common the definitions of the innermost {@code With} expression
 */
public record Scope(Analysis analysis, Relation input, List<Value> common) {
  public Scope(Analysis analysis, Relation input) {
    this(analysis, input, List.of());
  }

  public Value evaluate(Node expression) {
    analysis.depth.enter();
    analysis.findings.checkResolved(expression);
    Value value = analysis.expressions.of(expression).apply(expression, this);
    analysis.depth.leave();
    return value;
  }

  public List<Value> evaluate(List<Node> expressions) {
    List<Value> values = new ArrayList<>(expressions.size());
    for (Node expression : expressions) {
      values.add(evaluate(expression));
    }
    return values;
  }

  /** Returns the value of an expression's child. */
  public Value argument(Node expression, int position) {
    return evaluate(expression.child(position));
  }

  /** Returns the values of an expression's children, of which it must have at least so many. */
  public List<Value> arguments(Node expression, int atLeast) {
    expression.requireChildren(atLeast);
    return evaluate(expression.children());
  }

  /** Records that a node needs the expressions in these fields, where it has them. */
  public void use(Node node, ColumnUse.Kind kind, String... fields) {
    for (String field : fields) {
      for (Node expression : node.nested(field)) {
        analysis.uses.add(evaluate(expression), kind);
      }
    }
  }
}
