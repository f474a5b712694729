package dev.deltarecords.local.internal;

import io.delta.kernel.Operation;
import io.delta.kernel.data.Row;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.expressions.Column;
import io.delta.kernel.hook.PostCommitHook;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TransactionImpl;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.actions.SetTransaction;
import io.delta.kernel.internal.commit.DefaultFileSystemManagedTableOnlyCommitter;
import io.delta.kernel.internal.fs.Path;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One commit, with only the parts that it changes. It builds the transaction itself, because
 * Kernel's public builder cannot set a comment, evolve an unmapped table or commit to one with a
 * CHECK, a generated column or an identity, and gives a re-added column the values of its dropped
 * namesake.
 *
 * @param checksum false where Kernel was shown another schema than the log has, which it would
 *     store
 */
record KernelCommit(
    Optional<SnapshotImpl> base,
    Operation operation,
    Optional<Protocol> protocol,
    Optional<Metadata> metadata,
    Optional<List<Column>> clustering,
    Optional<SetTransaction> transaction,
    boolean checksum) {
  /** A lost race must reach the caller, which looks at what the winner changed. */
  private static final int RETRIES = 0;

  private static final int NO_LOG_COMPACTION = 0;

  /** Takes new metadata if identity marks have moved. */
  static KernelCommit ofRows(
      SnapshotImpl base,
      Optional<Metadata> metadata,
      Optional<SetTransaction> transaction,
      boolean checksum) {
    return new KernelCommit(
        Optional.of(base),
        Operation.WRITE,
        Optional.empty(),
        metadata,
        Optional.empty(),
        transaction,
        checksum);
  }

  /** Takes the actions on files. */
  void run(Engine kernel, List<Row> actions) throws IOException {
    TransactionImpl commit =
        new TransactionImpl(
            base.isEmpty(),
            new Path(TableFiles.ROOT),
            base,
            "Delta Records",
            operation,
            protocol,
            metadata,
            DefaultFileSystemManagedTableOnlyCommitter.INSTANCE,
            transaction,
            clustering,
            Optional.of(RETRIES),
            NO_LOG_COMPACTION,
            System::currentTimeMillis);
    // Kernel's hook for checkpoints fails on a table with a CHECK, so appends write them.
    for (PostCommitHook hook :
        commit
            .commit(
                kernel,
                CloseableIterable.inMemoryIterable(Utils.toCloseableIterator(actions.iterator())))
            .getPostCommitHooks()) {
      if (checksum && hook.getType() == PostCommitHook.PostCommitHookType.CHECKSUM_SIMPLE) {
        hook.threadSafeInvoke(kernel);
      }
    }
  }
}
