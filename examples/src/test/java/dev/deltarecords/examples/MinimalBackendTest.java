package dev.deltarecords.examples;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.util.Set;

class MinimalBackendTest extends BackendContract {
  @Override
  protected Engine openEngine() {
    MinimalBackend backend = new MinimalBackend(new InMemoryCatalog());
    return Engine.of(backend, backend);
  }

  @Override
  protected SchemaName schema() {
    return SchemaName.parse("dev.scratch");
  }

  @Override
  protected Set<Capability> lacks() {
    return Set.of(Capability.EXTERNAL_LOCATIONS, Capability.LISTING);
  }
}
