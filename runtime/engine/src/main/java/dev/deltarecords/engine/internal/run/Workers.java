package dev.deltarecords.engine.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs tasks side by side, each after those it depends on.
 *
 * <p>An interrupt is never passed on to a task, since cutting a write short would leave its outcome
 * unknown. Tasks ask {@link #isInterrupted()} between steps instead.
 */
final class Workers {
  private final boolean parallel;
  private final int threads;
  private final Thread caller = Thread.currentThread();
  private volatile boolean interrupted;

  /** A backend that is not {@code parallel} is only ever called from the caller's thread. */
  Workers(boolean parallel, int threads) {
    this.parallel = parallel;
    this.threads = threads;
  }

  boolean isInterrupted() {
    return interrupted || caller.isInterrupted();
  }

  /** Runs independent tasks that an interrupt cannot harm, so may run on the caller's thread. */
  <T> void read(List<T> items, Consumer<T> task) {
    if (threads == 1 || items.size() < 2) {
      items.forEach(task);
    } else {
      run(items, item -> List.of(), task);
    }
  }

  /**
   * Returns when every task has run. If one throws, no more start, and the exception is thrown once
   * the running ones have ended.
   *
   * @param items in an order that has each after its prerequisites
   */
  <T> void run(List<T> items, Function<T, Collection<T>> prerequisites, Consumer<T> task) {
    if (!parallel) {
      items.forEach(task);
      return;
    }
    IdentityHashMap<T, Integer> waitingFor = new IdentityHashMap<>();
    IdentityHashMap<T, List<T>> dependents = new IdentityHashMap<>();
    Deque<T> ready = new ArrayDeque<>();
    for (T item : items) {
      Collection<T> before = prerequisites.apply(item);
      before.forEach(
          other -> dependents.computeIfAbsent(other, key -> new ArrayList<>()).add(item));
      if (before.isEmpty()) {
        ready.add(item);
      } else {
        waitingFor.put(item, before.size());
      }
    }
    drain(
        ready,
        task,
        done ->
            dependents.getOrDefault(done, List.of()).stream()
                .filter(item -> waitingFor.merge(item, -1, Integer::sum) == 0)
                .forEach(ready::add));
  }

  private <T> void drain(Deque<T> ready, Consumer<T> task, Consumer<T> onDone) {
    ExecutorService pool =
        Executors.newFixedThreadPool(threads, work -> new Thread(work, "delta-records-sync"));
    CompletionService<T> results = new ExecutorCompletionService<>(pool);
    Throwable thrown = null;
    int running = 0;
    try {
      while (running > 0 || (thrown == null && !ready.isEmpty())) {
        for (; thrown == null && running < threads && !ready.isEmpty(); running++) {
          T item = ready.remove();
          Future<T> unused = results.submit(() -> task.accept(item), item);
        }
        try {
          Future<T> finished = results.take();
          running--;
          onDone.accept(result(finished));
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (ExecutionException e) {
          thrown = thrown == null ? e.getCause() : thrown;
        }
      }
    } finally {
      pool.shutdown();
      if (interrupted) {
        caller.interrupt();
      }
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(thrown);
    }
  }

  private <T> T result(Future<T> finished) throws ExecutionException {
    while (true) {
      try {
        return finished.get();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
  }
}
