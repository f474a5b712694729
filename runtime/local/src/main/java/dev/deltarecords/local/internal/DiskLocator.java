package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.sql.internal.warehouse.WarehouseFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Tables at {@code <root>/<catalog>/<schema>/<table>} on a disk. */
public final class DiskLocator implements TableLocator {
  private final Path root;
  private final WarehouseFolder warehouse;

  /** Takes a folder, which need not exist. */
  public DiskLocator(Path root) {
    this.root = root;
    this.warehouse = new WarehouseFolder(root);
  }

  @Override
  public String backendName() {
    return "local";
  }

  @Override
  public String location() {
    return root.toAbsolutePath().normalize().toString();
  }

  @Override
  public FileStore filesOf(TableName name) {
    return new DiskStore(warehouse.table(name));
  }

  @Override
  public FileStore filesAt(String location) {
    return new DiskStore(WarehouseFolder.declared(location));
  }

  @Override
  public void rename(TableName from, TableName to) throws IOException {
    warehouse.rename(from, to);
  }

  @Override
  public List<TableName> tables(SchemaName schema, Set<TableName> except) {
    return warehouse.tables(schema).stream().filter(name -> !except.contains(name)).toList();
  }

  @Override
  public List<SchemaName> schemas(String catalog) {
    return warehouse.schemas(catalog);
  }
}
