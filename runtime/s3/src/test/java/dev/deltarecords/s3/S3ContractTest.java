package dev.deltarecords.s3;

import dev.deltarecords.domain.table.SchemaName;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.s3.fixtures.S3Server;
import dev.deltarecords.testkit.BackendContract;
import dev.deltarecords.testkit.Capability;
import java.net.URI;
import java.util.EnumSet;
import java.util.Set;

class S3ContractTest extends BackendContract {
  private final URI root = S3Server.newRoot();

  @Override
  protected Engine openEngine() {
    return S3Delta.engine(S3Server.client(), URI.create(root + "/a%20lake%20%231+100%25"));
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
    return Set.of(Capability.GOVERNANCE, Capability.CLUSTER_BY_AUTO, Capability.TABLE_RENAMES);
  }

  @Override
  protected boolean hasCatalog() {
    return false;
  }

  @Override
  protected String location(TableName table) {
    return root + "/elsewhere/" + table.table();
  }
}
