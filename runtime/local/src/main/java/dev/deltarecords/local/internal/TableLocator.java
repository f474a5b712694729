package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.port.ReadException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Says where each table is, and which tables there are. With {@link FileStore}, it is all that
 * tells one kind of storage from another.
 */
public interface TableLocator extends AutoCloseable {
  /** Returns the name of the backend's dialect. */
  String backendName();

  /** Says where the tables are, for messages. */
  String location();

  /** Returns the files of a table that declares no location, whether or not it exists. */
  FileStore filesOf(TableName name);

  /** Returns a table's files, given its declared location or an empty one. */
  default FileStore filesOf(TableName name, String location) {
    return location.isEmpty() ? filesOf(name) : filesAt(location);
  }

  /**
   * Returns the files at a declared location, with no I/O.
   *
   * @throws ReadException if that is in another kind of storage
   */
  FileStore filesAt(String location);

  /**
   * Moves a table's files to another name, in one step. Storage that cannot has a dialect that
   * refuses it.
   */
  default void rename(TableName from, TableName to) throws IOException {
    throw new IOException("This storage cannot move a folder.");
  }

  /** Lists the Delta tables of a schema, but for some. */
  List<TableName> tables(SchemaName schema, Set<TableName> except);

  /** Returns a quick test of whether a table in its usual folder has had no commit since. */
  default Optional<BooleanSupplier> watch(TableName name) {
    return Optional.empty();
  }

  /** Returns a quick test of whether a table in its usual folder has only its first commit. */
  default Optional<BooleanSupplier> watchCreated(TableName name) {
    return Optional.empty();
  }

  /** Lists the schemas of a catalog. */
  List<SchemaName> schemas(String catalog);

  /**
   * Returns an engine on these tables, which closes this locator when it is closed.
   *
   * @throws IllegalStateException if the class path has another version of Delta Kernel
   */
  default Engine engine() {
    KernelVersion.require();
    LocalBackend backend = new LocalBackend(this);
    return Engine.of(backend, backend);
  }

  @Override
  default void close() {}
}
