package dev.deltarecords.examples;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.memory.InMemoryCatalog;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.util.ArrayList;
import java.util.Set;

class AuditedBackendTest extends BackendContract {
  @Override
  protected Engine openEngine() {
    InMemoryCatalog catalog = new InMemoryCatalog();
    AuditedBackend backend = new AuditedBackend(catalog, catalog, new ArrayList<>());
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
