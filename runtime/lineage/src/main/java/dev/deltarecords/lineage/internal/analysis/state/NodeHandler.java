package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.plan.Node;

/** Analyses one kind of plan node. */
public interface NodeHandler {
  /** Returns the node's output, analysing its children as it needs them. */
  Relation apply(Node node, Analysis analysis);
}
