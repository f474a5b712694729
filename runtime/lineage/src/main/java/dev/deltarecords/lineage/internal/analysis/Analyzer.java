package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.analysis.command.CommandHandlers;
import dev.deltarecords.lineage.internal.analysis.expression.ExpressionHandlers;
import dev.deltarecords.lineage.internal.analysis.node.NodeHandlers;
import dev.deltarecords.lineage.internal.analysis.state.Analysis;
import dev.deltarecords.lineage.internal.analysis.state.Depth;
import dev.deltarecords.lineage.internal.analysis.state.ExpressionHandler;
import dev.deltarecords.lineage.internal.analysis.state.Handlers;
import dev.deltarecords.lineage.internal.analysis.state.NodeHandler;
import dev.deltarecords.lineage.internal.analysis.value.Relation;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.io.InputException;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.Lineage;

/**
 * Works out the lineage of a plan.
 *
 * <p>Each plan node is turned into a {@link Relation}, its output columns, by a handler from {@link
 * NodeHandlers} or {@link CommandHandlers}. Each expression is turned into a {@link Value} by a
 * handler from {@link ExpressionHandlers}. What concerns the whole plan collects in an {@link
 * Analysis}.
 */
public final class Analyzer {
  private static final Handlers<NodeHandler> NODES = CommandHandlers.addTo(NodeHandlers.create());
  private static final Handlers<ExpressionHandler> EXPRESSIONS = ExpressionHandlers.create();

  private Analyzer() {}

  /**
   * Analyses a plan.
   *
   * @throws InputException if it is malformed or too deep
   */
  public static Lineage analyze(PlanDocument document) {
    return Depth.guard(
        depth -> {
          Analysis analysis = new Analysis(document, depth, NODES, EXPRESSIONS);
          return new ResultBuilder(analysis).build(document, analysis.plan(document.root()));
        });
  }
}
