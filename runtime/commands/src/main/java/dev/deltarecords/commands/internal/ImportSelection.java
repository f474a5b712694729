package dev.deltarecords.commands.internal;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.report.ReadFailure;
import java.nio.file.DirectoryNotEmptyException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The whole schemas and the single tables that {@code import} is asked for. */
record ImportSelection(
    List<SchemaName> schemas, List<TableName> tables, Optional<String> location) {
  static ImportSelection parse(List<String> names, Optional<String> location) {
    if (names.isEmpty()) {
      throw CommandException.usage(
          "Name at least one schema or table, as CATALOG.SCHEMA or CATALOG.SCHEMA.TABLE.");
    }
    List<SchemaName> schemas = new ArrayList<>();
    List<TableName> tables = new ArrayList<>();
    for (String name : names) {
      if (name.indexOf('.') == name.lastIndexOf('.')) {
        schemas.add(CommandException.checking(Outcome.BAD_USAGE, () -> SchemaName.parse(name)));
      } else {
        tables.add(CommandException.checking(Outcome.BAD_USAGE, () -> TableName.parse(name)));
      }
    }
    if (location.isPresent()
        && (location.get().isBlank() || tables.size() != 1 || !schemas.isEmpty())) {
      throw CommandException.usage(
          "A path is that of one table. Give its location, and one name for it as CATALOG.SCHEMA.TABLE.");
    }
    return new ImportSelection(schemas, tables, location);
  }

  /**
   * Reads what was asked for and nothing else. The result lists every schema that has a part in it.
   */
  CatalogContents readFrom(Engine engine) {
    CatalogContents single =
        location
            .map(place -> engine.inspectLocation(tables.get(0), place))
            .orElseGet(() -> engine.inspectTables(tables));
    Map<TableName, ObservedTable> found = new HashMap<>();
    single.tables().forEach(table -> found.put(table.name(), table));
    for (TableName name : tables) {
      ReadFailure failure = single.unreadable().get(name);
      if (!found.containsKey(name) && (failure == null || isOtherFolder(failure))) {
        throw CommandException.failure(
            location
                .map(
                    place ->
                        "There is no Delta table at "
                            + place
                            + ", so nothing was written. Give the folder that holds _delta_log.")
                .orElse(
                    "The table "
                        + name
                        + " does not exist, so nothing was written. Check the name and the target."));
      }
    }
    CatalogContents whole = engine.inspect(schemas);
    whole.tables().forEach(table -> found.put(table.name(), table));
    Map<TableName, ReadFailure> unreadable = new HashMap<>(single.unreadable());
    unreadable.putAll(whole.unreadable());
    return new CatalogContents(
        whole.backend(),
        Stream.concat(schemas.stream(), tables.stream().map(TableName::schemaName)).toList(),
        List.copyOf(found.values()),
        unreadable);
  }

  /**
   * The backend's remedy, to move the files away, is for a sync that would create a table there.
   */
  private boolean isOtherFolder(ReadFailure failure) {
    return location.isPresent()
        && failure.exceptionType().equals(DirectoryNotEmptyException.class.getName());
  }
}
