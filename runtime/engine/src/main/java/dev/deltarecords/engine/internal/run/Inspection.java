package dev.deltarecords.engine.internal.run;

import static java.util.stream.Collectors.toCollection;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads live tables with no declaration to compare them with. */
public record Inspection(Session session) {
  public CatalogContents contents(Collection<SchemaName> schemas) {
    return read(list(schemas.stream()), Map.of(), schemas, Inspection::withInboundKeys);
  }

  public CatalogContents tables(Collection<TableName> names) {
    return tables(names, Map.of());
  }

  /** A table of that name elsewhere is not the one that was asked for. */
  public CatalogContents at(TableName name, String location) {
    CatalogContents found = tables(List.of(name), Map.of(name, location));
    if (found.tables().isEmpty() && found.unreadable().isEmpty()) {
      return new CatalogContents(
          found.backend(),
          List.of(),
          session.backend.reader.fetchUnregistered(name, location).stream().toList(),
          Map.of());
    }
    for (ObservedTable table : found.tables()) {
      if (!Environment.isSamePlace(table.location(), location)) {
        String message =
            "A table of that name exists, and is not at "
                + location
                + ". Check the location, or choose another name.";
        return new CatalogContents(
            found.backend(),
            List.of(),
            List.of(),
            Map.of(name, ReadFailure.of(new ReadException(message))));
      }
    }
    return found;
  }

  /** A search for inbound keys may read the whole catalog, so none is made. */
  private CatalogContents tables(Collection<TableName> names, Map<TableName, String> locations) {
    return read(
        new TreeSet<>(names),
        locations,
        List.of(),
        (reader, table) ->
            table.primaryKey().isEmpty()
                ? table
                : table.toBuilder().inboundKeysIncomplete().build());
  }

  private CatalogContents read(
      Set<TableName> names,
      Map<TableName, String> locations,
      Collection<SchemaName> schemas,
      BiFunction<CatalogStateReader, ObservedTable, ObservedTable> complete) {
    CatalogStateReader reader = session.backend.reader.batch(names, locations);
    List<ObservedTable> tables = new ArrayList<>();
    Map<TableName, ReadFailure> unreadable = new HashMap<>();
    session
        .readAll(GovernanceReads.forInspection(reader), names)
        .forEach(
            (name, read) -> {
              ObservedTable table = read.table();
              if (read.failure() != null) {
                unreadable.put(name, read.failure());
              } else if (table != null) {
                tables.add(complete.apply(reader, table));
              }
            });
    return new CatalogContents(
        session.backend.executor.backendName(schemas), List.copyOf(schemas), tables, unreadable);
  }

  /** A table stays readable when its inbound keys cannot be listed, as it does in a live plan. */
  private static ObservedTable withInboundKeys(CatalogStateReader reader, ObservedTable table) {
    try {
      return table.primaryKey().isEmpty() || table.inboundKeysIncomplete()
          ? table
          : table.withInboundKeys(reader.inboundKeys(table));
    } catch (ReadException e) {
      return table.toBuilder().inboundKeysIncomplete().build();
    }
  }

  public List<TableName> undeclared(Tables tables) {
    Environment environment = session.settings.environment();
    Schemas schemas =
        new Schemas(
            session,
            tables.toList().stream()
                .filter(DesiredTable::createsSchema)
                .map(environment::map)
                .toList());
    Set<TableName> declared = new TreeSet<>();
    tables.forEach(table -> declared.add(environment.map(table.name())));
    return tables.toList().stream()
        .filter(table -> table.scope() != TableScope.REFERENCE)
        .map(table -> environment.map(table.name()).schemaName())
        .distinct()
        .filter(schema -> !schemas.isMissing(schema))
        .flatMap(schema -> session.backend.reader.listTablesExcept(schema, declared).stream())
        .filter(name -> !awaitsRename(name, tables))
        .sorted()
        .distinct()
        .toList();
  }

  /** Whether a live table is one that a declaration has yet to rename. */
  private boolean awaitsRename(TableName live, Tables tables) {
    Environment environment = session.settings.environment();
    return tables.toList().stream()
        .filter(table -> table.renamedFrom().map(environment::map).equals(Optional.of(live)))
        .anyMatch(
            table ->
                session.read(session.backend.reader, environment.map(table.name())).table()
                    == null);
  }

  private Set<TableName> list(Stream<SchemaName> schemas) {
    return schemas
        .distinct()
        .flatMap(schema -> session.backend.reader.listTables(schema).stream())
        .collect(toCollection(TreeSet::new));
  }
}
