package dev.deltarecords.sql.internal;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.ReadException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds inbound keys where no catalog indexes them, by reading each catalog's tables once. */
public final class InboundKeySearch {
  private final Function<String, Stream<ObservedTable>> tablesOfCatalog;
  private final Map<String, Supplier<Map<TableName, List<InboundKey>>>> byCatalog = new HashMap<>();

  /** Takes a function that reads every table of a catalog, or throws {@link ReadException}. */
  public InboundKeySearch(Function<String, Stream<ObservedTable>> tablesOfCatalog) {
    this.tablesOfCatalog = tablesOfCatalog;
  }

  /** Returns the keys that reference a table. */
  public synchronized List<InboundKey> referencing(TableName table) {
    return byCatalog
        .computeIfAbsent(table.catalog(), this::search)
        .get()
        .getOrDefault(table, List.of());
  }

  private Supplier<Map<TableName, List<InboundKey>>> search(String catalog) {
    Map<TableName, List<InboundKey>> inbound = new HashMap<>();
    try {
      tablesOfCatalog
          .apply(catalog)
          .forEach(
              table ->
                  table
                      .foreignKeys()
                      .forEach(
                          key ->
                              inbound
                                  .computeIfAbsent(key.references(), name -> new ArrayList<>())
                                  .add(new InboundKey(table.name(), key.name()))));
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
