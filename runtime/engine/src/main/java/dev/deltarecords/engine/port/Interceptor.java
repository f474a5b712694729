package dev.deltarecords.engine.port;

import dev.deltarecords.domain.table.TableName;
import java.util.List;
import java.util.function.Supplier;

/**
 * Wraps the reads and writes of any backend, to audit, time, delay or stop them. Add one with
 * {@code Engine.withInterceptor}. All else about the backend stays as it is: its SQL, its limits,
 * its batched reads and its atomic commits.
 *
 * <p>If the backend works on several tables at once, so does its interceptor. To refuse a change
 * while it is being planned, use a {@code Rule} instead.
 */
public interface Interceptor {
  /**
   * Wraps the engine's read of one table.
   *
   * @param backend reads the table
   * @throws ReadException to fail that table
   */
  default CatalogState read(TableName name, Supplier<CatalogState> backend) {
    return backend.get();
  }

  /**
   * Wraps one write: a single statement, or those that the backend commits together.
   *
   * <p>Either call {@code backend} once, on this thread, or throw without calling it. The report
   * stays true whatever happens afterwards: a failure of the backend stands even if it is caught
   * here, and a {@link StatementException} after a success is reported as an unknown outcome.
   *
   * @param backend applies the statements, or throws {@link StatementException}
   * @throws StatementException to fail that table
   */
  default void write(List<CompiledStatement> statements, Runnable backend) {
    backend.run();
  }
}
