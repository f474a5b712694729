package dev.deltarecords.memory;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.internal.simulation.Simulation;
import dev.deltarecords.domain.plan.Action;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.PlanExecutor;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.sql.internal.dialect.Dialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A catalog held in memory, for unit tests. It writes Unity Catalog's SQL and applies the safety
 * rules, but has none of a real backend's limits. It keeps rows under the same constraints as the
 * local backend, and has every schema. It stores masks, row filters and grants, and hides nothing.
 * Threads may share it.
 *
 * <p>Sync the previous version of your records into it, or {@link #put} tables, then plan the new
 * version to see the changes and refusals.
 */
public final class InMemoryCatalog implements CatalogStateReader, PlanExecutor, RowStore {
  private final Map<TableName, ObservedTable> stored = new HashMap<>();

  /**
   * Tables in the middle of a plan. Rebuilding a wide one after every statement would take
   * quadratic time.
   */
  private final Map<TableName, Simulation> changing = new HashMap<>();

  private final Map<TableName, Set<InboundKey>> inbound = new HashMap<>();
  private final Map<TableName, CompiledStatement> lastWrites = new HashMap<>();
  private final Set<TableName> failingReads = new HashSet<>();
  private final Set<TableName> failingWrites = new HashSet<>();
  private final List<String> executed = new ArrayList<>();
  private final Map<TableName, StoredRows> rows = new HashMap<>();

  /** Creates an empty catalog. */
  public InMemoryCatalog() {}

  /** Returns an engine on this catalog. */
  public Engine engine() {
    return Engine.of(this, this);
  }

  /**
   * Adds or replaces a table, which then has no rows. Its inbound keys are joined by those of the
   * tables here.
   */
  public synchronized InMemoryCatalog put(ObservedTable table) {
    lastWrites.remove(table.name());
    changing.remove(table.name());
    rows.remove(table.name());
    store(table);
    return this;
  }

  private Map<TableName, ObservedTable> tables() {
    changing.values().forEach(simulation -> store(simulation.result()));
    changing.clear();
    return stored;
  }

  private void store(ObservedTable table) {
    ObservedTable replaced = stored.put(table.name(), table);
    if (replaced != null) {
      replaced
          .foreignKeys()
          .forEach(
              key -> inboundOf(key.references()).remove(new InboundKey(table.name(), key.name())));
    }
    table
        .foreignKeys()
        .forEach(key -> inboundOf(key.references()).add(new InboundKey(table.name(), key.name())));
  }

  /** Returns a table as it is now. */
  public synchronized Optional<ObservedTable> table(TableName name) {
    ObservedTable found = tables().get(name);
    Set<InboundKey> keys = inbound.getOrDefault(name, Set.of());
    return Optional.ofNullable(found)
        .map(
            table -> {
              if (keys.isEmpty()) {
                return table;
              }
              ObservedTable.Builder referenced = table.toBuilder();
              keys.forEach(referenced::inboundKey);
              return referenced.build();
            });
  }

  /** Returns every statement that has been applied, in order. */
  public synchronized List<String> executedStatements() {
    return List.copyOf(executed);
  }

  /** Makes every read of a table fail, until {@link #clearFaults()}. */
  public synchronized InMemoryCatalog failReads(TableName name) {
    failingReads.add(name);
    return this;
  }

  /** Makes every statement on a table fail, until {@link #clearFaults()}. */
  public synchronized InMemoryCatalog failStatements(TableName name) {
    failingWrites.add(name);
    return this;
  }

  /** Lets reads and statements succeed again. */
  public synchronized InMemoryCatalog clearFaults() {
    failingReads.clear();
    failingWrites.clear();
    return this;
  }

  @Override
  public synchronized CatalogState fetchState(TableName name) {
    if (failingReads.contains(name)) {
      throw new ReadException("Reads of " + name + " were set to fail.");
    }
    return table(name).<CatalogState>map(TablePresent::new).orElseGet(TableAbsent::new);
  }

  @Override
  public synchronized List<TableName> listTables(SchemaName schema) {
    return tables().keySet().stream()
        .filter(name -> name.schemaName().equals(schema))
        .sorted()
        .toList();
  }

  @Override
  public CompiledPlan compile(ActionPlan plan) {
    return Dialect.MEMORY.compile(plan);
  }

  @Override
  public synchronized void execute(CompiledStatement statement) {
    TableName name = statement.currentName();
    if (failingWrites.contains(name)) {
      throw new StatementException(
          Outcome.REJECTED, "Statements on " + name + " were set to fail.");
    }
    if (!isAsPlanned(statement)) {
      throw new StatementException(Outcome.LOST_RACE, name + " has changed since it was read.");
    }
    if (statement.action() instanceof RenameTable rename) {
      rename(rename);
    } else {
      change(name, statement.action());
    }
    lastWrites.put(statement.target(), statement);
    executed.add(statement.sql());
  }

  /** The keys that reference a table follow it, as in Unity Catalog. */
  private void rename(RenameTable action) {
    if (tables().containsKey(action.to())) {
      throw new StatementException(Outcome.LOST_RACE, action.to() + " exists.");
    }
    ObservedTable table = requireNonNull(stored.get(action.from()));
    ObservedTable.Builder keyless = table.toBuilder();
    table.foreignKeys().forEach(key -> keyless.removeForeignKey(key.name()));
    store(keyless.build());
    stored.remove(action.from());
    store(table.toBuilder().name(action.to()).build());
    Optional.ofNullable(rows.remove(action.from())).ifPresent(held -> rows.put(action.to(), held));
    for (InboundKey key : List.copyOf(inboundOf(action.from()))) {
      ObservedTable holder = requireNonNull(stored.get(key.table()));
      ForeignKey old =
          holder.foreignKeys().stream()
              .filter(each -> each.name().equals(key.name()))
              .findFirst()
              .orElseThrow();
      store(
          holder.toBuilder()
              .removeForeignKey(old.name())
              .foreignKey(
                  new ForeignKey(
                      old.name(), old.columns(), action.to(), old.referencedColumns(), old.rely()))
              .build());
    }
  }

  @Override
  public synchronized Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
    return Optional.of(
        rows.getOrDefault(rehearsal.live().name(), new StoredRows()).rehearse(rehearsal));
  }

  private void change(TableName name, Action action) {
    StoredRows held = rows.get(name);
    if (held != null) {
      held.before(action, table(name).orElseThrow());
    }
    action.accept(
        changing.computeIfAbsent(
            name, key -> new Simulation(name, Optional.ofNullable(stored.get(name)))));
    if (held != null) {
      held.after(action, table(name).orElseThrow());
    }
  }

  @Override
  public synchronized boolean append(Append append) {
    TableName name = append.table();
    if (failingWrites.contains(name)) {
      throw new StatementException(
          Outcome.REJECTED, "Statements on " + name + " were set to fail.");
    }
    StoredRows held = rows.getOrDefault(name, new StoredRows());
    boolean written = held.append(append, fetchState(name));
    rows.put(name, held);
    return written;
  }

  @Override
  public synchronized <R> Stream<R> read(Query<R> query) {
    Scan<R> scan = query.scan(fetchState(query.table()));
    return rows.getOrDefault(query.table(), new StoredRows())
        .read(scan.columns())
        .filter(scan.test())
        .map(scan::toRecord);
  }

  @Override
  public String backendName() {
    return Dialect.MEMORY.backendName();
  }

  @Override
  public Governance governance() {
    return Governance.STORED;
  }

  @Override
  public boolean keepsRely() {
    return true;
  }

  @Override
  public boolean supportsParallelReads() {
    return true;
  }

  @Override
  public boolean supportsParallelWrites() {
    return true;
  }

  private boolean isAsPlanned(CompiledStatement statement) {
    if (statement.index() == 0) {
      UnaryOperator<ObservedTable> own = table -> table.withInboundKeys(List.of());
      return Optional.ofNullable(tables().get(statement.currentName()))
          .map(own)
          .equals(statement.plan().observed().map(own));
    }
    CompiledStatement last = lastWrites.get(statement.target());
    return last != null
        && last.index() == statement.index() - 1
        && last.plan().equals(statement.plan());
  }

  private Set<InboundKey> inboundOf(TableName name) {
    return inbound.computeIfAbsent(name, key -> new HashSet<>());
  }
}
