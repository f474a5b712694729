package dev.deltarecords.sql.internal.unity;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * A read that several tables need. The first thread to reach it runs it, so reads go side by side
 * on the engine's threads and start none of their own, which a dedicated cluster would not allow.
 */
final class SharedRead<T> {
  private final Supplier<T> read;
  private final AtomicBoolean taken = new AtomicBoolean();
  private final CompletableFuture<T> answer = new CompletableFuture<>();

  SharedRead(Supplier<T> read) {
    this.read = read;
  }

  /** Runs it, unless another thread has begun to. */
  void offerToRun() {
    if (!taken.getAndSet(true)) {
      CompletableFuture<T> unused = answer.completeAsync(read, Runnable::run);
    }
  }

  T get() {
    offerToRun();
    try {
      return answer.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
