package dev.deltarecords.local.internal;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.plan.CreateTable;
import dev.deltarecords.domain.plan.Rehearsal;
import dev.deltarecords.domain.plan.RenameTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import dev.deltarecords.sql.internal.dialect.Dialect;
import dev.deltarecords.sql.internal.race.ExpectedState;
import dev.deltarecords.sql.internal.warehouse.InboundKeySearch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The ports on Delta logs that it reads and writes itself, wherever the locator finds them. */
record LocalBackend(TableLocator warehouse)
    implements CatalogStateReader, Dialect.Executor, AtomicPlanExecutor, RowStore, AutoCloseable {
  @Override
  public CatalogState fetchState(TableName name) {
    return batch(Set.of(name)).fetchState(name);
  }

  @Override
  public CatalogStateReader batch(Set<TableName> names) {
    return batch(names, Map.of());
  }

  @Override
  public CatalogStateReader batch(Set<TableName> names, Map<TableName, String> locations) {
    TableReader reader = new TableReader(warehouse, names, locations);
    return new InboundKeySearch(reader, reader::tablesOf);
  }

  @Override
  public List<TableName> listTables(SchemaName schema) {
    return listTablesExcept(schema, Set.of());
  }

  @Override
  public List<TableName> listTablesExcept(SchemaName schema, Set<TableName> known) {
    return warehouse.tables(schema, known);
  }

  @Override
  public Optional<BooleanSupplier> watch(TableName name) {
    return warehouse.watch(name);
  }

  @Override
  public Optional<BooleanSupplier> watchCreated(TableName name) {
    return warehouse.watchCreated(name);
  }

  @Override
  public String location() {
    return warehouse.location();
  }

  @Override
  public Dialect dialect() {
    return Dialect.named(warehouse.backendName()).orElseThrow();
  }

  @Override
  public void executeAtomically(List<CompiledStatement> statements) {
    CompiledStatement first = statements.get(0);
    String location = locationOf(first);
    FileStore files = warehouse.filesOf(first.currentName(), location);
    DeltaLog log = new DeltaLog(files);
    Optional<DeltaLog.Version> base;
    Optional<ObservedTable> current;
    try {
      base = log.latest();
      current = base.map(version -> TableReader.table(version, first.currentName(), location));
      if (!isAsPlanned(first, current)) {
        throw new StatementException(
            Outcome.LOST_RACE, first.target() + " has changed since it was read.");
      }
    } catch (ReadException e) {
      throw new StatementException(
          Outcome.REJECTED, String.valueOf(e.getMessage()), requireNonNullElse(e.getCause(), e));
    }
    if (first.action() instanceof RenameTable rename) {
      rename(rename);
      return;
    }
    DeltaMetadata next = edited(base, current, statements);
    // The statements that come before a rename, or after a key cycle has waited, involve no rows.
    Optional<Rehearsal> rehearsal =
        Rehearsal.of(first.plan())
            .filter(
                any ->
                    statements.stream()
                        .map(CompiledStatement::action)
                        .anyMatch(Rehearsal::dependsOnRows));
    if (rehearsal.isPresent()) {
      new Migrator(files, rehearsal.get()).commit(base.orElseThrow(), next);
    } else {
      log.commit(base, next, List.of());
    }
  }

  private void rename(RenameTable action) {
    try {
      warehouse.rename(action.from(), action.to());
    } catch (IOException e) {
      List<TableName> now = listTables(action.from().schemaName());
      boolean raced = !now.contains(action.from()) || now.contains(action.to());
      throw new StatementException(
          raced ? Outcome.LOST_RACE : Outcome.REJECTED,
          "The folder of " + action.from() + " could not be moved: " + e,
          e);
    }
  }

  @Override
  public Optional<Rehearsal.Counts> rehearse(Rehearsal rehearsal) {
    ObservedTable live = rehearsal.live();
    return Optional.of(
        new Migrator(warehouse.filesOf(live.name(), live.location()), rehearsal).rehearse());
  }

  @Override
  public boolean append(Append append) {
    return new LocalRows(warehouse).append(append);
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    return new LocalRows(warehouse).read(query);
  }

  /** Returns where the plan found its table, or is to create it; empty for the usual folder. */
  private static String locationOf(CompiledStatement statement) {
    return statement
        .plan()
        .observed()
        .map(ObservedTable::location)
        .orElseGet(
            () ->
                statement.plan().actions().stream()
                    .filter(CreateTable.class::isInstance)
                    .map(create -> ((CreateTable) create).table().location())
                    .findFirst()
                    .orElse(""));
  }

  private static DeltaMetadata edited(
      Optional<DeltaLog.Version> base,
      Optional<ObservedTable> current,
      List<CompiledStatement> statements) {
    try {
      MetadataEdit edit =
          new MetadataEdit(
              base.map(DeltaLog.Version::metadata),
              base.map(DeltaLog.Version::number).orElse(-1L) + 1);
      edit.apply(
          statements.get(0).target(),
          current,
          statements.stream().map(CompiledStatement::action).toList());
      return edit.result();
    } catch (IllegalArgumentException | UnsupportedOperationException e) {
      // Reading passes over what only a writer needs, such as column ids and past type changes.
      throw new StatementException(
          Outcome.REJECTED,
          "Nothing was committed, because the table's metadata is malformed: "
              + e.getMessage()
              + "\nRepair or restore its log.",
          e);
    }
  }

  /** Rows appended since the read do not matter: the commit goes on top of them. */
  private static boolean isAsPlanned(CompiledStatement first, Optional<ObservedTable> current) {
    if (!ExpectedState.holds(first, current)) {
      return false;
    }
    if (first.index() == 0) {
      return true;
    }
    // What follows a rename, or waits for a key cycle, depends on the columns and keys.
    ObservedTable expected = ExpectedState.before(first);
    return current
        .filter(
            table ->
                table.columns().equals(expected.columns())
                    && table.foreignKeys().equals(expected.foreignKeys()))
        .isPresent();
  }

  @Override
  public boolean supportsParallelReads() {
    return true;
  }

  @Override
  public boolean supportsParallelWrites() {
    return true;
  }

  @Override
  public void close() {
    warehouse.close();
  }
}
