package dev.deltarecords.databricks;

import dev.deltarecords.databricks.internal.Secrets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A way to the warehouse.
 *
 * @param credentials gives the current ones, as driver properties; they may change over time
 * @param opener opens a connection with them
 * @param secrets what must not appear in a message
 * @param host empty if it is not known
 */
record Connector(
    Supplier<Map<String, String>> credentials, Opener opener, Secrets secrets, String host) {
  /** Opens connections. */
  interface Opener {
    Connection open(Map<String, String> credentials) throws SQLException;
  }
}
