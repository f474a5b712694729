package dev.deltarecords.local.internal;

import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import io.delta.kernel.Operation;
import io.delta.kernel.expressions.Column;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TransactionImpl;
import io.delta.kernel.internal.actions.Format;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.tablefeatures.TableFeature;
import io.delta.kernel.internal.tablefeatures.TableFeatures;
import io.delta.kernel.internal.types.DataTypeJsonSerDe;
import io.delta.kernel.internal.util.SchemaUtils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.types.StringType;
import io.delta.kernel.types.StructType;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** A table's next metadata, and the protocol that it needs, as Kernel takes them. */
record KernelMetadata(Optional<SnapshotImpl> base, DeltaMetadata next) {
  KernelCommit toCommit(boolean recluster) {
    Metadata metadata = metadata();
    return new KernelCommit(
        base,
        base.isEmpty() ? Operation.CREATE_TABLE : Operation.MANUAL_UPDATE,
        protocol(metadata),
        Optional.of(metadata),
        recluster
            ? Optional.of(
                next.clustering().stream()
                    .map(path -> new Column(path.toArray(String[]::new)))
                    .toList())
            : Optional.empty(),
        Optional.empty(),
        true);
  }

  Metadata metadata() {
    Optional<Metadata> old = base.map(SnapshotImpl::getMetadata);
    StructType schema =
        DataTypeJsonSerDe.deserializeStructType(new KernelSchemas().forKernel(next.schemaJson()));
    SchemaUtils.validatePartitionColumns(schema, next.partitionColumns());
    return new Metadata(
        old.map(Metadata::getId).orElseGet(() -> UUID.randomUUID().toString()),
        old.flatMap(Metadata::getName),
        Optional.of(next.description()).filter(text -> !text.isEmpty()),
        old.map(Metadata::getFormat).orElseGet(Format::new),
        next.schemaJson(),
        schema,
        VectorUtils.buildArrayValue(next.partitionColumns(), StringType.STRING),
        old.isPresent() ? old.get().getCreatedTime() : Optional.of(System.currentTimeMillis()),
        VectorUtils.stringStringMapValue(new TreeMap<>(next.configuration())));
  }

  /** Returns the protocol, if it is new or has to grow. */
  private Optional<Protocol> protocol(Metadata metadata) {
    Protocol current =
        base.map(SnapshotImpl::getProtocol)
            .orElseGet(
                () ->
                    new Protocol(
                        TransactionImpl.DEFAULT_READ_VERSION,
                        TransactionImpl.DEFAULT_WRITE_VERSION));
    List<TableFeature> wanted =
        next.features().stream()
            .map(TableFeatures::getTableFeature)
            .filter(feature -> !current.supportsFeature(feature))
            .toList();
    // These come first: a preview feature among them spares the table its stable twin.
    Protocol asked =
        wanted.isEmpty()
            ? current
            : current.merge(
                new Protocol(
                        TableFeatures.TABLE_FEATURES_MIN_READER_VERSION,
                        TableFeatures.TABLE_FEATURES_MIN_WRITER_VERSION)
                    .withFeatures(wanted)
                    .normalized());
    return TableFeatures.autoUpgradeProtocolBasedOnMetadata(metadata, List.of(), asked)
        .map(upgrade -> upgrade._1)
        .or(() -> base.isEmpty() || !wanted.isEmpty() ? Optional.of(asked) : Optional.empty());
  }
}
