package dev.deltarecords.memory;

import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.sql.internal.dialect.Dialect;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Answers reads from a snapshot, and only for what the snapshot covers. */
final class SnapshotBackend implements CatalogStateReader, Dialect.Executor {
  static final String DEFAULT_NAME = Dialect.MEMORY.backendName();

  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final String backend;
  private final Optional<Set<SchemaName>> schemas;
  private final Map<TableName, ReadFailure> unreadable;

  SnapshotBackend(
      String backend,
      Optional<List<SchemaName>> schemas,
      List<ObservedTable> tables,
      Map<TableName, ReadFailure> unreadable) {
    this.backend = backend;
    this.schemas = schemas.map(Set::copyOf);
    this.unreadable = unreadable;
    tables.forEach(catalog::put);
  }

  @Override
  public CatalogState fetchState(TableName name) {
    requireCovered(name.schemaName());
    ReadFailure failure = unreadable.get(name);
    if (failure != null) {
      throw new ReadException(
          "It was unreadable when the snapshot was taken. " + failure.diagnostic());
    }
    return catalog.fetchState(name);
  }

  /**
   * A snapshot of folders holds only what is in them, so it cannot call a table elsewhere absent.
   */
  @Override
  public CatalogStateReader batch(Set<TableName> names, Map<TableName, String> locations) {
    if (!dialect().hasNoCatalog()) {
      return this;
    }
    return name -> {
      if (locations.containsKey(name)) {
        throw new ReadException(
            "It is declared at "
                + locations.get(name)
                + ", and a snapshot of "
                + backend
                + " tables does not cover tables by path. Plan against the live target.");
      }
      return fetchState(name);
    };
  }

  @Override
  public List<TableName> listTables(SchemaName schema) {
    requireCovered(schema);
    return Stream.concat(
            catalog.listTables(schema).stream(),
            unreadable.keySet().stream().filter(name -> name.schemaName().equals(schema)))
        .toList();
  }

  private void requireCovered(SchemaName schema) {
    if (schemas.isPresent() && !schemas.get().contains(schema)) {
      throw new ReadException(
          "The snapshot does not cover "
              + schema
              + ", only "
              + new TreeSet<>(schemas.get())
              + ". Take one that does, or map the catalog and schema to those.");
    }
  }

  /** A backend of a third party is planned for as Unity Catalog is. */
  @Override
  public Dialect dialect() {
    return Dialect.named(backend).orElse(Dialect.MEMORY);
  }

  @Override
  public String backendName() {
    return backend.split(";", 2)[0];
  }

  @Override
  public String backendName(Collection<SchemaName> inspected) {
    return backend;
  }

  @Override
  public boolean keepsRely() {
    return Dialect.named(backend).isPresent() && Dialect.Executor.super.keepsRely();
  }

  @Override
  public List<String> warnings(TableDiff diff) {
    return Dialect.named(backend).isPresent()
        ? Dialect.Executor.super.warnings(diff)
        : List.of(
            "The snapshot is of the backend \""
                + backend
                + "\", which this release does not know. So the plan has Unity Catalog's SQL and none of that backend's limits, and a live one may differ.");
  }

  @Override
  public void execute(CompiledStatement statement) {
    throw new StatementException(
        StatementException.Outcome.REJECTED,
        "A snapshot can only be planned against. Sync to the live catalog instead.");
  }
}
