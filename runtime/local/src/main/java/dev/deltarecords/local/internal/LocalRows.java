package dev.deltarecords.local.internal;

import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.RowStore;
import dev.deltarecords.engine.port.TableAbsent;
import dev.deltarecords.engine.port.TablePresent;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows in the tables that a locator finds. */
record LocalRows(TableLocator warehouse) implements RowStore {
  @Override
  public boolean append(Append append) {
    return new Appender(warehouse.filesOf(append.table(), append.location()), append).run();
  }

  @Override
  public <R> Stream<R> read(Query<R> query) {
    DeltaLog log = new DeltaLog(warehouse.filesOf(query.table(), query.location()));
    Optional<DeltaLog.Version> latest = log.latest();
    Scan<R> scan =
        query.scan(
            latest
                .<CatalogState>map(
                    version -> new TablePresent(version.metadata().toTable(query.table())))
                .orElseGet(TableAbsent::new));
    Predicate<@Nullable Object[]> filter = scan.test();
    DeltaLog.Version version = latest.orElseThrow();
    return log.read(version, file -> true, scan.columns(), scan::mayMatch)
        .filter(filter)
        .map(scan::toRecord);
  }
}
