package dev.deltarecords.spark;

import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;

/**
 * Finds the steps of a DataFrame that Spark may have copied. Where a frame meets itself in a join
 * or a union, one side gets new column ids, and loses some of the traces of {@link FrameMentions}.
 */
final class StepCopies {
  /** A read of a table, and the id of its first column. A copy's is above the original's. */
  private record Read(String table, long id) {}

  private final PlanTables tables;
  private final List<Read> reads;
  private final List<Project> steps;

  StepCopies(LogicalPlan root, PlanTables tables) {
    this.tables = tables;
    this.reads = readsAmong(PlanParts.of(root, LogicalPlan.class));
    this.steps = PlanParts.of(root, Project.class);
  }

  /** Whether a step may be a copy, and the plan lacks the original that would have its traces. */
  boolean isOnlyCopy(Project step) {
    return mayBeCopy(step) && !hasOriginal(step);
  }

  /** Whether a table below a step is also read, with older ids, elsewhere in the plan. */
  private boolean mayBeCopy(Project step) {
    if (reads.stream().map(Read::table).distinct().count() == reads.size()) {
      return false;
    }
    List<Read> below = readsAmong(Scala.list(step.collectLeaves()));
    return reads.stream()
        .filter(other -> !below.contains(other))
        .anyMatch(
            other ->
                below.stream().anyMatch(own -> own.table.equals(other.table) && own.id > other.id));
  }

  private boolean hasOriginal(Project copy) {
    Optional<Object> frames = framesOf(copy);
    return frames.isPresent()
        && steps.stream().anyMatch(step -> framesOf(step).equals(frames) && !mayBeCopy(step));
  }

  private static Optional<Object> framesOf(Project step) {
    return Scala.optional(step.getTagValue(new TreeNodeTag<>("dataset_id")));
  }

  private List<Read> readsAmong(List<LogicalPlan> nodes) {
    return nodes.stream()
        .filter(node -> node.children().isEmpty() && node.output().nonEmpty())
        .flatMap(
            node ->
                tables.nameOf(node).stream()
                    .map(table -> new Read(table, node.output().head().exprId().id())))
        .toList();
  }
}
