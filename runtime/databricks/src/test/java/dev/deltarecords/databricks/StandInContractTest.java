package dev.deltarecords.databricks;

import dev.deltarecords.databricks.standin.StandInWarehouse;
import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class StandInContractTest extends BackendContract {
  @TempDir Path folder;
  private StandInWarehouse warehouse;

  @BeforeEach
  void start() {
    warehouse = StandIns.withTables(folder);
  }

  @AfterEach
  void stop() {
    cleanUp();
    if (warehouse != null) {
      warehouse.close();
    }
  }

  @Override
  protected Engine openEngine() {
    return DatabricksWarehouse.engine(warehouse.jdbcUrl());
  }

  @Override
  protected Set<Capability> lacks() {
    return Set.of(Capability.RELY, Capability.APPEND_ONCE);
  }

  @Override
  protected Set<Capability> capabilitiesToTest() {
    return EnumSet.allOf(Capability.class);
  }

  @Override
  protected boolean enforcesGovernance() {
    return true;
  }

  @Override
  protected void createFunction(String sql) {
    warehouse.sql(sql);
  }

  @Override
  protected SchemaName schema() {
    return StandIns.SALES;
  }

  @Override
  protected String location(TableName table) {
    return folder.resolve(table.table()).toString();
  }

  @Override
  protected int randomTables() {
    return Integer.getInteger("random.tables", 2);
  }
}
