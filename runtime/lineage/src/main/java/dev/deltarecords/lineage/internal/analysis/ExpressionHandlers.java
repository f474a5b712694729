package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.plan.Node;

/** The handlers of expressions. One without its own is a function of all its children. */
final class ExpressionHandlers {
  /** Returns an expression's value. */
  interface Handler {
    Value apply(Node node, Scope scope);
  }

  private static final Handlers<Handler> ALL = new Handlers<>(Functions::call);

  static {
    References.register(ALL);
    Literals.register(ALL);
    Operators.register(ALL);
    Conditionals.register(ALL);
    Aggregates.register(ALL);
    Structs.register(ALL);
    Subqueries.register(ALL);
    Rewrites.register(ALL);
    Functions.register(ALL);
  }

  private ExpressionHandlers() {}

  static Handler of(Node node) {
    return ALL.of(node);
  }
}
