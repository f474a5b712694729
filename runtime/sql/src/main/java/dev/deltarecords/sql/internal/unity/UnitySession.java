package dev.deltarecords.sql.internal.unity;

import java.util.List;

/** Runs SQL on Databricks, from several threads at once. It repeats nothing by itself. */
public interface UnitySession extends AutoCloseable {
  /**
   * Returns every row of a query's answer.
   *
   * @throws SessionException if it failed, or the answer may be incomplete
   */
  List<Row> query(String sql);

  /**
   * Runs a statement to its end.
   *
   * @throws SessionException unless it certainly succeeded
   */
  void execute(String sql);

  @Override
  default void close() {}
}
