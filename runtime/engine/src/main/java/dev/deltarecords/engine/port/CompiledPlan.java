package dev.deltarecords.engine.port;

import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A plan and its SQL, where statement <i>i</i> applies action <i>i</i>. */
public record CompiledPlan(ActionPlan plan, List<String> sql) {
  /**
   * Pairs a plan with its statements.
   *
   * @throws IllegalArgumentException if a statement is missing, extra or blank
   */
  public CompiledPlan {
    sql = List.copyOf(sql);
    if (sql.size() != plan.actions().size()) {
      throw new IllegalArgumentException(
          "The plan for "
              + plan.target()
              + " has "
              + plan.actions().size()
              + " actions but "
              + sql.size()
              + " statements. A backend must write one statement per action.");
    }
    if (sql.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException(
          "The plan for "
              + plan.target()
              + " has a blank statement. A backend must decline an action that it cannot apply.");
    }
  }

  /** Compiles a plan action by action. */
  public static CompiledPlan of(ActionPlan plan, Function<Action, String> toSql) {
    return new CompiledPlan(plan, plan.actions().stream().map(toSql).toList());
  }

  /** Returns the statements, in order. */
  public List<CompiledStatement> statements() {
    return IntStream.range(0, sql.size())
        .mapToObj(i -> new CompiledStatement(plan, i, sql.get(i)))
        .toList();
  }
}
