package dev.deltarecords.engine.port;

import dev.deltarecords.domain.Internal;
import dev.deltarecords.domain.table.Grant;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Reads live tables. Only {@link #fetchState} is required. A reader that is {@link AutoCloseable}
 * is closed with its engine.
 */
@FunctionalInterface
public interface CatalogStateReader {
  /**
   * Reads one table afresh.
   *
   * @throws ReadException if it is neither certainly absent nor wholly readable
   */
  CatalogState fetchState(TableName name);

  /**
   * Returns a reader for one round of reads of these tables. It may share queries among them and
   * keep the answers, since the engine discards it before it relies on a write. This method should
   * do no I/O itself.
   */
  default CatalogStateReader batch(Set<TableName> names) {
    return this;
  }

  /**
   * Does as {@link #batch(Set)}, for a backend that has no catalog to ask where a table is.
   *
   * @param locations the location of each table of the run that declares one
   * @hidden
   */
  @Internal
  default CatalogStateReader batch(Set<TableName> names, Map<TableName, String> locations) {
    return batch(names);
  }

  /**
   * Returns the foreign keys that reference a table. The engine asks only when it needs them, so a
   * backend that has to search for them can leave them out of {@link #fetchState}.
   *
   * @throws ReadException if the list could be incomplete
   */
  default List<InboundKey> inboundKeys(ObservedTable table) {
    return table.inboundKeys();
  }

  /**
   * Returns a table's direct grants. The engine asks only when it needs them, so a backend can
   * leave them out of {@link #fetchState}.
   *
   * @throws ReadException if the list could be incomplete
   */
  default List<Grant> grants(ObservedTable table) {
    return table.grants();
  }

  /**
   * Returns a table with any masks and row filter that {@link #fetchState} may have missed. The
   * engine asks if the declaration has some, or if they could stand in the way of a change.
   *
   * @throws ReadException if there may be more
   */
  default ObservedTable withPolicies(ObservedTable table) {
    return table;
  }

  /**
   * Reads the Delta table at a location, for a name that the catalog lacks. A sync then registers
   * that table instead of creating one. The result has the given name and location.
   *
   * @throws ReadException if there may be a table, and it is not wholly readable
   * @hidden
   */
  @Internal
  default Optional<ObservedTable> fetchUnregistered(TableName name, String location) {
    return Optional.empty();
  }

  /**
   * Lists a schema's tables, leaving out views.
   *
   * @throws ReadException if the schema cannot be listed, as by default
   */
  default List<TableName> listTables(SchemaName schema) {
    throw new ReadException(
        "This backend cannot list the tables of " + schema + ".",
        new UnsupportedOperationException());
  }

  /**
   * Lists a schema's tables but for some, which a backend then need not look into.
   *
   * @throws ReadException if the schema cannot be listed
   * @hidden
   */
  @Internal
  default List<TableName> listTablesExcept(SchemaName schema, Set<TableName> known) {
    return listTables(schema).stream().filter(name -> !known.contains(name)).toList();
  }

  /**
   * Returns a test of whether a table is still as it is now, if that costs far less than a read.
   *
   * @hidden
   */
  @Internal
  default Optional<BooleanSupplier> watch(TableName name) {
    return Optional.empty();
  }

  /**
   * Does as {@link #watch}, but tests whether the table is still as it was created. Another writer
   * may have changed it already.
   *
   * @hidden
   */
  @Internal
  default Optional<BooleanSupplier> watchCreated(TableName name) {
    return Optional.empty();
  }

  /**
   * Returns the kinds of read that only some tables need, for {@code Engine.diagnose} to try. Each
   * is under its description, and throws {@link ReadException} if it does not work.
   *
   * @hidden
   */
  @Internal
  default Map<String, Runnable> trials(SchemaName schema) {
    return Map.of();
  }

  /** Whether several threads may call this reader at once. */
  default boolean supportsParallelReads() {
    return false;
  }
}
