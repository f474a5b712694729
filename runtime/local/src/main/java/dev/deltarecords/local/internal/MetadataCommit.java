package dev.deltarecords.local.internal;

import dev.deltarecords.sql.internal.delta.DeltaMetadata;
import io.delta.kernel.Operation;
import io.delta.kernel.data.Row;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.expressions.Column;
import io.delta.kernel.hook.PostCommitHook;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TransactionImpl;
import io.delta.kernel.internal.actions.Format;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.commit.DefaultFileSystemManagedTableOnlyCommitter;
import io.delta.kernel.internal.fs.Path;
import io.delta.kernel.internal.tablefeatures.TableFeature;
import io.delta.kernel.internal.tablefeatures.TableFeatures;
import io.delta.kernel.internal.types.DataTypeJsonSerDe;
import io.delta.kernel.internal.util.SchemaUtils;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.types.StringType;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/**
 * One commit that replaces a table's metadata. It builds the transaction itself, because Kernel's
 * public builder cannot set a comment, evolve an unmapped table or commit to one with a CHECK, and
 * gives a re-added column the values of its dropped namesake.
 */
record MetadataCommit(Optional<SnapshotImpl> base, DeltaMetadata next, boolean recluster) {
  /** A lost race must reach the engine, which plans again. */
  private static final int RETRIES = 0;

  private static final int NO_LOG_COMPACTION = 0;

  /** Takes the actions on files that go with the change; mostly none. */
  void run(Engine kernel, List<Row> actions) throws IOException {
    Metadata metadata = metadata();
    TransactionImpl transaction =
        new TransactionImpl(
            base.isEmpty(),
            new Path(TableFiles.ROOT),
            base,
            "Delta Records",
            base.isEmpty() ? Operation.CREATE_TABLE : Operation.MANUAL_UPDATE,
            protocol(metadata),
            Optional.of(metadata),
            DefaultFileSystemManagedTableOnlyCommitter.INSTANCE,
            Optional.empty(),
            recluster
                ? Optional.of(
                    next.clustering().stream()
                        .map(path -> new Column(path.toArray(String[]::new)))
                        .toList())
                : Optional.empty(),
            Optional.of(RETRIES),
            NO_LOG_COMPACTION,
            System::currentTimeMillis);
    // Checkpoints are left to appends: Kernel's own hook fails on a table with a CHECK.
    for (PostCommitHook hook :
        transaction
            .commit(
                kernel,
                CloseableIterable.inMemoryIterable(Utils.toCloseableIterator(actions.iterator())))
            .getPostCommitHooks()) {
      if (hook.getType() == PostCommitHook.PostCommitHookType.CHECKSUM_SIMPLE) {
        hook.threadSafeInvoke(kernel);
      }
    }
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
