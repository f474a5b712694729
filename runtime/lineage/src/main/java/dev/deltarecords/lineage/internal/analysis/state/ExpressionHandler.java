package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;

/** Analyses one kind of expression. */
public interface ExpressionHandler {
  /** Returns the expression's value. */
  Value apply(Node node, Scope scope);
}
