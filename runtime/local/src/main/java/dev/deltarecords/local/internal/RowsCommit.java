package dev.deltarecords.local.internal;

import io.delta.kernel.Operation;
import io.delta.kernel.data.Row;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.hook.PostCommitHook;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TransactionImpl;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.SetTransaction;
import io.delta.kernel.internal.commit.DefaultFileSystemManagedTableOnlyCommitter;
import io.delta.kernel.internal.fs.Path;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One commit that adds files. It builds the transaction itself, because Kernel's public builder
 * refuses a table with a CHECK, a generated column or an identity.
 *
 * @param metadata present if identity marks have moved
 * @param checksum false where Kernel was shown another schema than the log has, which it would
 *     store
 */
record RowsCommit(
    SnapshotImpl base,
    Optional<Metadata> metadata,
    List<Row> actions,
    Optional<SetTransaction> transaction,
    boolean checksum) {
  /** The appender tries again itself, since it must look at what the winner changed. */
  private static final int RETRIES = 0;

  private static final int NO_LOG_COMPACTION = 0;

  void run(Engine kernel) throws IOException {
    TransactionImpl commit =
        new TransactionImpl(
            false,
            new Path(TableFiles.ROOT),
            Optional.of(base),
            "Delta Records",
            Operation.WRITE,
            Optional.empty(),
            metadata,
            DefaultFileSystemManagedTableOnlyCommitter.INSTANCE,
            transaction,
            Optional.empty(),
            Optional.of(RETRIES),
            NO_LOG_COMPACTION,
            System::currentTimeMillis);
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
