package dev.deltarecords.engine.port;

import dev.deltarecords.domain.table.SchemaName;

/**
 * Creates schemas. It is optional: a {@link PlanExecutor} implements it if a schema has to exist
 * before its tables can.
 */
public interface SchemaStore {
  /**
   * Whether a schema exists.
   *
   * @throws ReadException if that cannot be told
   */
  boolean hasSchema(SchemaName schema);

  /** Writes the statement that creates a schema, with no I/O. The comment is empty for none. */
  String compileSchema(SchemaName schema, String comment);

  /**
   * Runs such a statement.
   *
   * @throws StatementException unless it was applied
   */
  void createSchema(String sql);
}
