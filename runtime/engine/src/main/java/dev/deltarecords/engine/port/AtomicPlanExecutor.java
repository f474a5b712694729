package dev.deltarecords.engine.port;

import java.util.List;

/** An executor that applies a table's statements all together or not at all. */
public interface AtomicPlanExecutor extends PlanExecutor {
  /**
   * Applies consecutive statements of one plan. These are all of them, unless another table of its
   * foreign-key cycle has failed: then the keys inside the cycle are held back, or follow in a
   * second call. A {@code RenameTable} always comes in a call of its own.
   *
   * @throws StatementException unless all were applied
   */
  void executeAtomically(List<CompiledStatement> statements);

  @Override
  default void execute(CompiledStatement statement) {
    executeAtomically(List.of(statement));
  }
}
