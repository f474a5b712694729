package dev.deltarecords.databricks;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.sql.internal.text.Quoting;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.util.EnumSet;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The contract suite on a real workspace, for whoever opts in. It drops the tables it creates. */
@EnabledIfEnvironmentVariable(named = "DELTA_RECORDS_SCRATCH_SCHEMA", matches = ".+")
class WorkspaceContractTest extends BackendContract {
  private static String variable(String name) {
    return requireNonNull(
        System.getenv(name), name + " is not set; see docs/guides/databricks.md.");
  }

  @Override
  protected Engine openEngine() {
    return DatabricksWarehouse.engine(variable("DELTA_RECORDS_JDBC_URL"));
  }

  @Override
  protected Set<Capability> lacks() {
    return Set.of(Capability.RELY);
  }

  @Override
  protected Set<Capability> capabilitiesToTest() {
    return EnumSet.allOf(Capability.class);
  }

  @Override
  protected SchemaName schema() {
    return SchemaName.parse(variable("DELTA_RECORDS_SCRATCH_SCHEMA"));
  }

  @Override
  protected String location(TableName table) {
    String root = System.getenv("DELTA_RECORDS_SCRATCH_LOCATION");
    assumeTrue(root != null, "DELTA_RECORDS_SCRATCH_LOCATION is not set");
    return root.replaceFirst("/*$", "/") + table.table();
  }

  @Override
  protected void dropIfExists(TableName table) {
    execute("DROP TABLE IF EXISTS " + Quoting.table(table));
  }

  @Override
  protected boolean enforcesGovernance() {
    return true;
  }

  @Override
  protected void createFunction(String sql) {
    execute(sql);
  }

  @Override
  protected String principal() {
    String group = System.getenv("DELTA_RECORDS_SCRATCH_PRINCIPAL");
    assumeTrue(group != null, "DELTA_RECORDS_SCRATCH_PRINCIPAL is not set");
    return group;
  }

  private static void execute(String sql) {
    try (JdbcSession session =
        new JdbcSession(
            Connectors.of(variable("DELTA_RECORDS_JDBC_URL"), new Properties()),
            JdbcSession.Timeouts.DEFAULT)) {
      session.execute(sql);
    }
  }
}
