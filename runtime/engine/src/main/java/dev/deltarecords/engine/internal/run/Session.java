package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
import dev.deltarecords.engine.port.CatalogState;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.port.Interceptor;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.engine.port.StatementException;
import dev.deltarecords.engine.port.TablePresent;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the steps of one call to the engine share: the backend, threads and listeners. */
public final class Session {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

  final Backend backend;
  final Settings settings;
  final Workers workers;

  /** Held while a listener is called, so that listeners need no lock of their own. */
  private final Object listening;

  /** One table's state, or why there is none. */
  record Read(@Nullable ObservedTable table, @Nullable ReadFailure failure) {
    static final Read ABSENT = new Read(null, null);
  }

  public Session(Backend backend, Settings settings) {
    backend.requireOpen();
    this.backend = backend;
    this.settings = settings;
    this.workers = new Workers(backend.isParallel(), settings.parallelism());
    this.listening = new Object();
  }

  private Session(Session outer) {
    this.backend = outer.backend;
    this.settings = outer.settings;
    this.workers = new Workers(false, 1);
    this.listening = outer.listening;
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
          intercepted(reader, name).get() instanceof TablePresent present ? present.table() : null;
      if (table != null && !table.name().equals(name)) {
        throw new IllegalStateException(
            "The backend was asked for " + name + " and returned " + table.name() + ".");
      }
      return new Read(table, null);
    } catch (ReadException e) {
      return new Read(null, ReadFailure.of(e));
    }
  }

  /** Each interceptor wraps those added before it. */
  private Supplier<CatalogState> intercepted(CatalogStateReader reader, TableName name) {
    Supplier<CatalogState> read = () -> reader.fetchState(name);
    for (Interceptor interceptor : settings.interceptors()) {
      Supplier<CatalogState> inner = read;
      read = () -> interceptor.read(name, inner);
    }
    return read;
  }

  /** Sends one statement, or several that the backend commits together. */
  void write(List<CompiledStatement> statements) {
    requireNoInterrupt();
    Runnable write =
        backend.executor instanceof AtomicPlanExecutor atomic
            ? () -> atomic.executeAtomically(statements)
            : () -> statements.forEach(backend.executor::execute);
    for (Interceptor interceptor : settings.interceptors()) {
      write = new InterceptedWrite(interceptor, statements, write);
    }
    write.run();
    statements.forEach(
        statement ->
            tell(listener -> listener.statementApplied(statement.target(), statement.sql())));
  }

  /** Does some work on this thread in a session that knows of no interrupt so far. */
  <T> T despiteInterrupt(Function<Session, T> work) {
    boolean interrupted = Thread.interrupted();
    try {
      return work.apply(new Session(this));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  void requireNoInterrupt() {
    if (workers.isInterrupted()) {
      throw new StatementException(
          StatementException.Outcome.REJECTED,
          "The run was interrupted before it was sent. Sync again.",
          new InterruptedException());
    }
  }

  void tell(Consumer<SyncListener> event) {
    synchronized (listening) {
      for (SyncListener listener : settings.listeners()) {
        try {
          event.accept(listener);
        } catch (RuntimeException e) {
          LOG.warn("A sync listener failed", e);
        }
      }
    }
  }
}
