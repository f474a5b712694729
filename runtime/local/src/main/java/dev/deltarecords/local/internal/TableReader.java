package dev.deltarecords.local.internal;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads each table of a run where it is declared to be, since there is no catalog to ask. */
final class TableReader implements CatalogStateReader {
  private final TableLocator warehouse;
  private final Map<TableName, String> locations;
  private final Map<TableName, String> clashes = new HashMap<>();

  TableReader(TableLocator warehouse, Set<TableName> names, Map<TableName, String> locations) {
    this.warehouse = warehouse;
    this.locations = locations;
    if (!locations.isEmpty()) {
      findClashes(names);
    }
  }

  /** Interprets a version that was read at a declared location, or at none. */
  static ObservedTable table(DeltaLog.Version version, TableName name, String location) {
    ObservedTable table = version.metadata().toTable(name);
    return location.isEmpty() ? table : table.toBuilder().location(location).build();
  }

  @Override
  public CatalogState fetchState(TableName name) {
    if (clashes.containsKey(name)) {
      throw new ReadException(clashes.get(name));
    }
    return find(name).<CatalogState>map(TablePresent::new).orElseGet(TableAbsent::new);
  }

  /** Lists a catalog's tables: those in its folder, and those that are declared elsewhere. */
  Stream<TableName> tablesOf(String catalog) {
    return Stream.concat(
            warehouse.schemas(catalog).stream()
                .flatMap(schema -> warehouse.tables(schema, Set.of()).stream()),
            locations.keySet().stream().filter(name -> name.catalog().equals(catalog)))
        .distinct();
  }

  /**
   * A record that gains a location must not make an empty twin of its table. So where the location
   * holds none, the table in the usual folder is returned, and the rules refuse to move it.
   */
  private Optional<ObservedTable> find(TableName name) {
    String location = locations.getOrDefault(name, "");
    if (location.isEmpty()) {
      return inUsualFolder(name);
    }
    FileStore files;
    try {
      files = warehouse.filesAt(location);
    } catch (ReadException outOfReach) {
      return Optional.of(inUsualFolder(name).orElseThrow(() -> outOfReach));
    }
    return new DeltaLog(files)
        .latest()
        .map(version -> table(version, name, location))
        .or(() -> inUsualFolder(name));
  }

  private Optional<ObservedTable> inUsualFolder(TableName name) {
    return new DeltaLog(warehouse.filesOf(name)).latest().map(version -> table(version, name, ""));
  }

  /** Two records on one folder would each undo the other's changes. */
  private void findClashes(Set<TableName> names) {
    Set<TableName> all = new TreeSet<>(names);
    all.addAll(locations.keySet());
    Map<String, List<TableName>> byFolder = new HashMap<>();
    for (TableName name : all) {
      byFolder.computeIfAbsent(folderOf(name), unused -> new ArrayList<>()).add(name);
    }
    byFolder.forEach(
        (folder, tables) -> {
          if (tables.size() > 1) {
            String message =
                tables.get(0)
                    + " and "
                    + tables.get(1)
                    + " would both be the table in "
                    + folder
                    + ". Give each its own location, or keep one record.";
            tables.forEach(name -> clashes.put(name, message));
          }
        });
  }

  private String folderOf(TableName name) {
    String usual =
        String.join("/", warehouse.location(), name.catalog(), name.schema(), name.table());
    try {
      return locations.containsKey(name)
          ? warehouse.filesAt(locations.get(name)).location()
          : usual;
    } catch (ReadException outOfReach) {
      return usual;
    }
  }
}
