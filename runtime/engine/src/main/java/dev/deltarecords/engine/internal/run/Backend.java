package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.port.AtomicPlanExecutor;
import dev.deltarecords.engine.port.CatalogStateReader;
import dev.deltarecords.engine.port.Governance;
import dev.deltarecords.engine.port.PlanExecutor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** The two ports, shared by an engine and all its views. */
public final class Backend {
  final CatalogStateReader reader;
  final PlanExecutor executor;

  /**
   * Tables that earlier runs created, or read as neighbours of a new one. Without them, each new
   * table would cost a read of its whole schema.
   */
  final Map<TableName, Twins.Watched> watched = new ConcurrentHashMap<>();

  private final AtomicBoolean closed = new AtomicBoolean();

  public Backend(CatalogStateReader reader, PlanExecutor executor) {
    this.reader = reader;
    this.executor = executor;
  }

  /** Returns the backend's name, and its location after a colon if it has one, as in s3://lake. */
  String target() {
    String name = executor.backendName();
    String location = executor.location();
    if (location.startsWith(name + "://")) {
      return location;
    }
    return location.isEmpty() ? name : name + ":" + location;
  }

  boolean isParallel() {
    return reader.supportsParallelReads() && executor.supportsParallelWrites();
  }

  boolean isAtomic() {
    return executor instanceof AtomicPlanExecutor;
  }

  public void requireUnenforced() {
    if (executor.governance() == Governance.ENFORCED) {
      throw new IllegalStateException(
          "Masks, row filters and grants cannot be left out on "
              + executor.backendName()
              + ", since it enforces them and the data would be unprotected. Use withoutGovernance() or --without-governance only with other targets.");
    }
  }

  void requireOpen() {
    if (closed.get()) {
      throw new IllegalStateException(
          "This engine is closed. Closing a view, such as one from withCatalog, closes them all.");
    }
  }

  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    try {
      close(executor);
    } finally {
      if (!reader.equals(executor)) {
        close(reader);
      }
    }
  }

  private static void close(Object port) {
    try {
      if (port instanceof AutoCloseable resource) {
        resource.close();
      }
    } catch (Exception e) {
      // Throwing here would hide the outcome of the run that the caller has just made.
      LoggerFactory.getLogger(Engine.class).warn("Could not close the backend: {}", e.getMessage());
    }
  }
}
