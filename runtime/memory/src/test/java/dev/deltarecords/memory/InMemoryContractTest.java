package dev.deltarecords.memory;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.util.EnumSet;
import java.util.Set;

class InMemoryContractTest extends BackendContract {
  @Override
  protected Engine openEngine() {
    return new InMemoryCatalog().engine();
  }

  @Override
  protected Set<Capability> capabilitiesToTest() {
    return EnumSet.allOf(Capability.class);
  }

  @Override
  protected SchemaName schema() {
    return SchemaName.parse("dev.contract");
  }

  @Override
  protected int randomTables() {
    return 300;
  }
}
