package dev.deltarecords.engine.report;

import dev.deltarecords.engine.internal.run.KeyCycle;
import dev.deltarecords.engine.port.CompiledPlan;
import java.util.List;
import java.util.Optional;

/**
 * How far a plan got: the first {@code applied} statements succeeded, and the next may have failed.
 */
public record Execution(CompiledPlan compiled, int applied, Optional<ExecutionFailure> failure) {
  /**
   * Checks that this history could have happened.
   *
   * @throws IllegalArgumentException if it could not
   */
  public Execution {
    List<String> sql = compiled.sql();
    boolean possible =
        failure.isPresent()
            ? applied >= 0
                && applied < sql.size()
                && failure.get().statementIndex() == applied
                && failure.get().sql().equals(sql.get(applied))
            : applied > 0 && (applied == sql.size() || applied == beforeCycle(compiled));
    if (!possible) {
      throw new IllegalArgumentException(
          "Statements run in order until one fails, so "
              + compiled.plan().target()
              + " cannot have "
              + applied
              + " of "
              + sql.size()
              + " applied with "
              + failure
                  .map(failed -> "a failure at index " + failed.statementIndex())
                  .orElse("no failure")
              + ".");
    }
  }

  private static long beforeCycle(CompiledPlan compiled) {
    return compiled.plan().actions().stream().filter(action -> !KeyCycle.waits(action)).count();
  }

  /** Returns how many statements the plan has. */
  public int total() {
    return compiled.sql().size();
  }

  /** Whether it stopped, without failing, before the keys inside a cycle. */
  boolean isHeldBack() {
    return failure.isEmpty() && applied < total();
  }
}
