package dev.deltarecords.lineage.internal.analysis.expression;

import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;

/** The handlers of expressions. One without its own is a function of all its children. */
public final class ExpressionHandlers {
  private ExpressionHandlers() {}

  /** Returns a new set of all of them. */
  public static Handlers<ExpressionHandler> create() {
    Handlers<ExpressionHandler> all = new Handlers<>(Functions::call);
    References.register(all);
    Literals.register(all);
    Operators.register(all);
    Conditionals.register(all);
    Aggregates.register(all);
    Structs.register(all);
    Subqueries.register(all);
    Rewrites.register(all);
    Functions.register(all);
    return all;
  }
}
