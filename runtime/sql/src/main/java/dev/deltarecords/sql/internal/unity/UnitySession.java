package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.engine.Engine;
import java.util.List;
import java.util.Map;

/** Runs SQL on Databricks, from several threads at once. It repeats nothing by itself. */
public interface UnitySession extends AutoCloseable {
  /**
   * Returns every row of a query's answer, by lowercased column label. A null is left out.
   *
   * @throws SessionException if it failed, or the answer may be incomplete
   */
  List<Map<String, Object>> query(String sql);

  /**
   * Runs a statement to its end.
   *
   * @throws SessionException unless it certainly succeeded
   */
  void execute(String sql);

  /** Returns the host of the workspace; empty if it is not known. */
  default String host() {
    return "";
  }

  /** Whether the session gives new tables a property. */
  default boolean hasDefaultFor(String property) {
    return false;
  }

  /** Whether it runs Spark 3, and so Delta 3. A warehouse is always newer. */
  default boolean isSpark3() {
    return false;
  }

  /** Whether threads other than the caller's may use it. */
  default boolean allowsThreads() {
    return true;
  }

  /** Returns an engine on Unity Catalog, which closes this session when it is closed. */
  default Engine engine() {
    UnityReader reader = new UnityReader(this);
    return Engine.of(reader, new UnityExecutor(this, new Staleness(reader)));
  }

  @Override
  default void close() {}
}
