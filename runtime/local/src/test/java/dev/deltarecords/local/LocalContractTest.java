package dev.deltarecords.local;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

class LocalContractTest extends BackendContract {
  @TempDir Path folder;

  @Override
  protected Engine openEngine() {
    return LocalDelta.engine(folder.resolve("a warehouse #1 100%"));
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
  protected Set<Capability> lacks() {
    return Set.of(Capability.GOVERNANCE, Capability.CLUSTER_BY_AUTO);
  }

  @Override
  protected boolean hasCatalog() {
    return false;
  }

  @Override
  protected String location(TableName table) {
    return folder.resolve("elsewhere").resolve(table.table()).toString();
  }

  @Override
  protected int randomTables() {
    return 120;
  }
}
