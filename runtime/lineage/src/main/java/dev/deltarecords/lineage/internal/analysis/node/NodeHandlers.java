package dev.deltarecords.lineage.internal.analysis.node;

import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;

/**
 * The handlers of a query's nodes. A new node is one line in the {@code register} of its family.
 */
public final class NodeHandlers {
  private NodeHandlers() {}

  /** Returns a new set of all of them. */
  public static Handlers<NodeHandler> create() {
    Handlers<NodeHandler> all = new Handlers<>(OpaqueNodes::unknown);
    LeafNodes.register(all);
    ProjectionNodes.register(all);
    PassThroughNodes.register(all);
    JoinNodes.register(all);
    SetNodes.register(all);
    CteNodes.register(all);
    ExpandNodes.register(all);
    GenerateNodes.register(all);
    PivotNodes.register(all);
    OpaqueNodes.register(all);
    return all;
  }
}
