package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.plan.Node;

/** The handlers of plan nodes. A new node is one line in the {@code register} of its family. */
final class NodeHandlers {
  /** Returns a node's output, analysing its children as it needs them. */
  interface Handler {
    Relation apply(Node node, Analysis analysis);
  }

  private static final Handlers<Handler> ALL = new Handlers<>(OpaqueNodes::unknown);

  static {
    LeafNodes.register(ALL);
    ProjectionNodes.register(ALL);
    PassThroughNodes.register(ALL);
    JoinNodes.register(ALL);
    SetNodes.register(ALL);
    CteNodes.register(ALL);
    ExpandNodes.register(ALL);
    GenerateNodes.register(ALL);
    PivotNodes.register(ALL);
    OpaqueNodes.register(ALL);
    RowCommands.register(ALL);
    WriteCommands.register(ALL);
    // Last, because its rules take any command that is left.
    CatalogCommands.register(ALL);
  }

  private NodeHandlers() {}

  static Handler of(Node node) {
    return ALL.of(node);
  }
}
