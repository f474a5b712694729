package dev.deltarecords.engine;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the steps of one call to the engine share: the backend, threads and listeners. */
final class Session {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

  final Backend backend;
  final Settings settings;
  final Workers workers;

  /** One table's state, or why there is none. */
  record Read(@Nullable ObservedTable table, @Nullable ReadFailure failure) {}

  Session(Backend backend, Settings settings) {
    backend.requireOpen();
    this.backend = backend;
    this.settings = settings;
    this.workers = new Workers(backend.isParallel(), settings.parallelism());
  }

  Map<TableName, Read> readAll(CatalogStateReader reader, Set<TableName> names) {
    Map<TableName, Read> reads = new ConcurrentHashMap<>();
    tell(listener -> listener.readingStarted(names.size()));
    workers.read(
        List.copyOf(names),
        name -> {
          reads.put(name, read(reader, name));
          tell(listener -> listener.tableRead(name));
        });
    return reads;
  }

  Read read(CatalogStateReader reader, TableName name) {
    try {
      if (workers.isInterrupted()) {
        throw new ReadException(
            "The run was interrupted. Run it again.", new InterruptedException());
      }
      ObservedTable table =
          reader.fetchState(name) instanceof TablePresent present ? present.table() : null;
      if (table != null && !table.name().equals(name)) {
        throw new IllegalStateException(
            "The backend was asked for " + name + " and returned " + table.name() + ".");
      }
      return new Read(table, null);
    } catch (ReadException e) {
      return new Read(null, ReadFailure.of(e));
    }
  }

  synchronized void tell(Consumer<SyncListener> event) {
    for (SyncListener listener : settings.listeners()) {
      try {
        event.accept(listener);
      } catch (RuntimeException e) {
        LOG.warn("A sync listener failed", e);
      }
    }
  }
}
