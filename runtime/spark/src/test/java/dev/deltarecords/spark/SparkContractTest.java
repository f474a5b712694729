package dev.deltarecords.spark;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class SparkContractTest extends BackendContract {
  @Override
  protected Engine openEngine() {
    TestSpark.sql("CREATE SCHEMA IF NOT EXISTS contract");
    return SparkDelta.engine(TestSpark.session());
  }

  @Override
  protected Set<Capability> capabilitiesToTest() {
    return EnumSet.allOf(Capability.class);
  }

  @Override
  protected SchemaName schema() {
    return SchemaName.parse("spark_catalog.contract");
  }

  @Override
  protected Set<Capability> lacks() {
    return Set.of(Capability.GOVERNANCE, Capability.CLUSTER_BY_AUTO);
  }

  @Override
  protected String location(TableName table) {
    return TestSpark.folder().resolve(table.table()).toString();
  }

  @Override
  protected int randomTables() {
    return Integer.getInteger("random.tables", 3);
  }
}
