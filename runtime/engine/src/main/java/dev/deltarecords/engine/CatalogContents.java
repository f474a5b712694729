package dev.deltarecords.engine;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The live tables of some schemas, sorted by name.
 *
 * @param backend the name of the backend that they were read from
 * @param tables the readable tables, with their inbound keys
 * @param unreadable the others, and why
 */
public record CatalogContents(
    String backend,
    List<SchemaName> schemas,
    List<ObservedTable> tables,
    Map<TableName, ReadFailure> unreadable) {
  /** Copies and sorts what it is given. */
  public CatalogContents {
    schemas = schemas.stream().distinct().sorted().toList();
    tables = tables.stream().sorted(Comparator.comparing(ObservedTable::name)).toList();
    unreadable = Collections.unmodifiableMap(new TreeMap<>(unreadable));
  }
}
