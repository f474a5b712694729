package dev.deltarecords.lineage.internal.analysis;

import dev.deltarecords.lineage.internal.io.InputException;
import dev.deltarecords.lineage.internal.plan.PlanDocument;
import dev.deltarecords.lineage.result.Lineage;

/**
 * Works out the lineage of a plan.
 *
 * <p>Each plan node is turned into a {@link Relation}, its output columns, by a handler from {@link
 * NodeHandlers}. Each expression is turned into a {@link Value} by a handler from {@link
 * ExpressionHandlers}. What concerns the whole plan collects in an {@link Analysis}.
 */
public final class Analyzer {
  private Analyzer() {}

  /**
   * Analyses a plan.
   *
   * @throws InputException if it is malformed or too deep
   */
  public static Lineage analyze(PlanDocument document) {
    return Depth.guard(
        depth -> {
          Analysis analysis = new Analysis(document, depth);
          return new ResultBuilder(analysis).build(document, analysis.plan(document.root()));
        });
  }
}
