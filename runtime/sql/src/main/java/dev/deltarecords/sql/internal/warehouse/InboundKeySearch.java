package dev.deltarecords.sql.internal.warehouse;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TablePresent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A reader for one round of reads where no catalog indexes keys. When first asked for inbound keys,
 * it reads every table of the catalog.
 */
public final class InboundKeySearch implements CatalogStateReader {
  private final CatalogStateReader reader;
  private final Function<String, Stream<TableName>> tablesOfCatalog;
  private final Map<String, Supplier<Map<TableName, List<InboundKey>>>> byCatalog = new HashMap<>();

  /** Takes a reader, and a function that lists the Delta tables of a catalog. */
  public InboundKeySearch(
      CatalogStateReader reader, Function<String, Stream<TableName>> tablesOfCatalog) {
    this.reader = reader;
    this.tablesOfCatalog = tablesOfCatalog;
  }

  @Override
  public CatalogState fetchState(TableName name) {
    return reader.fetchState(name);
  }

  @Override
  public Optional<ObservedTable> fetchUnregistered(TableName name, String location) {
    return reader.fetchUnregistered(name, location);
  }

  @Override
  public synchronized List<InboundKey> inboundKeys(ObservedTable table) {
    return byCatalog
        .computeIfAbsent(table.name().catalog(), this::search)
        .get()
        .getOrDefault(table.name(), List.of());
  }

  private Supplier<Map<TableName, List<InboundKey>>> search(String catalog) {
    Map<TableName, List<InboundKey>> inbound = new HashMap<>();
    try {
      for (TableName name : tablesOfCatalog.apply(catalog).toList()) {
        if (reader.fetchState(name) instanceof TablePresent present) {
          present
              .table()
              .foreignKeys()
              .forEach(
                  key ->
                      inbound
                          .computeIfAbsent(key.references(), target -> new ArrayList<>())
                          .add(new InboundKey(name, key.name())));
        }
      }
      return () -> inbound;
    } catch (ReadException e) {
      return () -> {
        throw new ReadException(
            "Its primary key cannot change until every table that might reference it is readable. "
                + e.getMessage(),
            requireNonNullElse(e.getCause(), e));
      };
    }
  }
}
