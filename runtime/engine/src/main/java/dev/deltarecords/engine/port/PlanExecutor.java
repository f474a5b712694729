package dev.deltarecords.engine.port;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.plan.UnsupportedActionException;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.rule.Rule;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Turns plans into statements and runs them. Only {@link #compile} and {@link #execute} are
 * required. An executor that is {@link AutoCloseable} is closed with its engine.
 */
public interface PlanExecutor {
  /**
   * Writes one statement per action, with no I/O.
   *
   * @throws UnsupportedActionException to decline an action, which refuses the plan
   */
  CompiledPlan compile(ActionPlan plan);

  /**
   * Runs one statement, and returns only if it was applied.
   *
   * @throws StatementException otherwise
   */
  void execute(CompiledStatement statement);

  /** Returns the name under which snapshots record this backend. */
  default String backendName() {
    return "custom";
  }

  /**
   * Returns the name under which a snapshot of these schemas records this backend.
   *
   * @hidden
   */
  @Internal
  default String backendName(Collection<SchemaName> schemas) {
    return backendName();
  }

  /**
   * Says where the tables are, such as a folder or a host, with no secret in it; empty if that is
   * not known. Saved plans record it.
   */
  default String location() {
    return "";
  }

  /**
   * Whether the backend reads back which keys are {@code RELY}, so that a change of it can be seen.
   */
  default boolean keepsRely() {
    return false;
  }

  /**
   * Whether the platform may have given a table a property that nobody declared.
   *
   * @hidden
   */
  @Internal
  default boolean setsByItself(ObservedTable table, String property) {
    return false;
  }

  /**
   * Returns warnings about a diff that no rule has refused, such as what the backend cannot judge.
   */
  default List<String> warnings(TableDiff diff) {
    return List.of();
  }

  /** Says what the backend does with masks, row filters and grants. */
  default Governance governance() {
    return Governance.NONE;
  }

  /** Whether one statement can set the comments of several columns. */
  default boolean batchesColumnComments() {
    return true;
  }

  /** Whether the foreign keys that reference a table follow it to a new name by themselves. */
  default boolean keysFollowRenames() {
    return true;
  }

  /**
   * Tries a plan on the table's rows, and writes nothing. The engine calls this before the plan's
   * first statement.
   *
   * @return empty if the backend cannot read rows; its statements must then refuse bad rows
   *     themselves
   * @throws ReadException if the rows cannot be read, or an expression cannot be evaluated
   */
  default Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
    return Optional.empty();
  }

  /** Returns rules that refuse, at plan time, what this backend cannot do. */
  default List<Rule> rules() {
    return List.of();
  }

  /** Returns further actions that the backend needs for its own records, with no I/O. */
  default List<Action> bookkeeping(ActionPlan plan) {
    return List.of();
  }

  /** Whether several threads may call this executor at once, each for a table of its own. */
  default boolean supportsParallelWrites() {
    return false;
  }
}
