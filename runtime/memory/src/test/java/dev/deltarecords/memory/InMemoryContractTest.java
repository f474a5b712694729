package dev.deltarecords.memory;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.testkit.BackendContract;

class InMemoryContractTest extends BackendContract {
  @Override
  protected Engine openEngine() {
    return new InMemoryCatalog().engine();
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
