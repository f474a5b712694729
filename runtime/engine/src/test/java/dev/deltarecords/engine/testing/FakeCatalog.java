package dev.deltarecords.engine.testing;

import static dev.deltarecords.domain.testing.Notation.name;

import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Both ports, with only their required methods and listing. A statement reads {@code t
 * AddColumns(a)}. Tests override or hook what they need.
 */
public class FakeCatalog implements CatalogStateReader, PlanExecutor {
  /** Every statement that reached the catalog, applied or not. */
  public final List<String> sent = Collections.synchronizedList(new ArrayList<>());

  private final Map<TableName, ObservedTable> tables = new ConcurrentHashMap<>();
  private final Set<TableName> unreadable = ConcurrentHashMap.newKeySet();
  private final List<Consumer<CompiledStatement>> hooks = new CopyOnWriteArrayList<>();

  /** A catalog that threads may share. */
  public static class Parallel extends FakeCatalog {
    @Override
    public boolean supportsParallelReads() {
      return true;
    }

    @Override
    public boolean supportsParallelWrites() {
      return true;
    }
  }

  /** A catalog that has masks, row filters and grants. */
  public static final class Governed extends FakeCatalog {
    @Override
    public Governance governance() {
      return Governance.STORED;
    }
  }

  /** A catalog that applies statements all together or not at all. */
  public static final class Atomic extends FakeCatalog implements AtomicPlanExecutor {
    public final List<List<String>> commits = new ArrayList<>();

    @Override
    public void executeAtomically(List<CompiledStatement> statements) {
      commit(statements);
      commits.add(statements.stream().map(CompiledStatement::sql).toList());
    }
  }

  public Engine engine() {
    return Engine.of(this, this);
  }

  public FakeCatalog put(ObservedTable table) {
    tables.put(table.name(), table);
    return this;
  }

  /** Stores tables as a sync would have created them, without sending anything. */
  public FakeCatalog holding(DesiredTable... declared) {
    for (DesiredTable table : declared) {
      put(
          Simulation.after(
              table.name(), Optional.empty(), ActionPlan.of(TableDiff.creating(table)).actions()));
    }
    return this;
  }

  public Optional<ObservedTable> find(String table) {
    return Optional.ofNullable(tables.get(name(table)));
  }

  public FakeCatalog failReads(String table) {
    unreadable.add(name(table));
    return this;
  }

  /** Runs a hook whenever a statement that starts with this text arrives. */
  public FakeCatalog before(String start, Runnable hook) {
    hooks.add(
        statement -> {
          if (statement.sql().startsWith(start)) {
            hook.run();
          }
        });
    return this;
  }

  public FakeCatalog fail(String start, Outcome outcome) {
    return before(
        start,
        () -> {
          throw new StatementException(outcome, "It was set to fail.");
        });
  }

  public FakeCatalog clearHooks() {
    hooks.clear();
    return this;
  }

  @Override
  public CatalogState fetchState(TableName name) {
    if (unreadable.contains(name)) {
      throw new ReadException("It was set to fail.");
    }
    return tables.containsKey(name) ? new TablePresent(tables.get(name)) : new TableAbsent();
  }

  @Override
  public List<TableName> listTables(SchemaName schema) {
    return Stream.concat(tables.keySet().stream(), unreadable.stream())
        .filter(name -> name.schemaName().equals(schema))
        .toList();
  }

  @Override
  public CompiledPlan compile(ActionPlan plan) {
    return CompiledPlan.of(
        plan,
        action ->
            plan.target().table()
                + " "
                + action.getClass().getSimpleName()
                + (action instanceof CreateTable ? "" : "(" + action.subject() + ")"));
  }

  @Override
  public void execute(CompiledStatement statement) {
    commit(List.of(statement));
  }

  final void commit(List<CompiledStatement> statements) {
    for (CompiledStatement statement : statements) {
      sent.add(statement.sql());
      hooks.forEach(hook -> hook.accept(statement));
    }
    ActionPlan plan = statements.get(0).plan();
    int first = statements.get(0).index();
    if (statements.get(0).action() instanceof RenameTable rename) {
      tables.put(rename.to(), tables.remove(rename.from()).toBuilder().name(rename.to()).build());
      return;
    }
    tables.compute(
        statements.get(0).currentName(),
        (name, current) -> {
          if (!Optional.ofNullable(current).equals(after(plan, first))) {
            throw new StatementException(Outcome.LOST_RACE, "It has changed since it was read.");
          }
          return after(plan, first + statements.size()).orElseThrow();
        });
  }

  private static Optional<ObservedTable> after(ActionPlan plan, int actions) {
    return actions == 0
        ? plan.observed()
        : Optional.of(
            Simulation.after(plan.target(), plan.observed(), plan.actions().subList(0, actions)));
  }
}
