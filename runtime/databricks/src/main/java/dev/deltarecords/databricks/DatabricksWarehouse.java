package dev.deltarecords.databricks;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.engine.Engine;
import java.util.Properties;
import javax.sql.DataSource;

/**
 * Unity Catalog tables through a Databricks SQL warehouse.
 *
 * <p>An engine opens one connection when it first needs it, and closes it when it is closed. A
 * warehouse that cannot be reached is therefore a read failure in the report, not an exception
 * here. No message holds a credential.
 */
public final class DatabricksWarehouse {
  private DatabricksWarehouse() {}

  /**
   * Signs in as Databricks' own tools do, from {@code DATABRICKS_*} variables or {@code
   * ~/.databrickscfg}, and uses the warehouse that {@code DATABRICKS_SQL_WAREHOUSE_ID} names.
   * Tokens are refreshed for as long as the engine is used.
   *
   * @throws IllegalStateException if a setting is missing, or signing in fails
   */
  public static Engine engine() {
    return engine(UnifiedSignIn.from(System.getenv()));
  }

  /**
   * Uses a connection from a data source on the Databricks JDBC driver, pooled or not. Closing the
   * engine leaves the data source open.
   *
   * @throws IllegalArgumentException if it is the driver's own, and lacks a host or an HTTP path
   */
  public static Engine engine(DataSource dataSource) {
    return engine(Connectors.of(requireNonNull(dataSource, "dataSource")));
  }

  /**
   * Connects with a {@code jdbc:databricks://} URL, which holds the HTTP path and the credentials.
   *
   * @throws IllegalArgumentException if it is no such URL
   */
  public static Engine engine(String jdbcUrl) {
    return engine(Connectors.of(requireNonNull(jdbcUrl, "jdbcUrl"), new Properties()));
  }

  private static Engine engine(Connector connector) {
    return new JdbcSession(connector, JdbcSession.Timeouts.DEFAULT).engine();
  }

  /**
   * Like {@link #engine()}, with a profile of {@code ~/.databrickscfg}. The profile alone gives the
   * host and the credentials, whatever the environment says.
   *
   * @throws IllegalArgumentException if the name is blank
   * @throws IllegalStateException if the profile or a setting is missing, or signing in fails
   */
  public static Engine engineForProfile(String profile) {
    return engine(UnifiedSignIn.fromProfile(profile, System.getenv()));
  }
}
