package dev.deltarecords.lineage.internal.analysis.state;

import dev.deltarecords.lineage.internal.io.InputException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lets handlers recurse freely. A shallow plan is analysed on the caller's stack; one that turns
 * out deep is started again on a thread whose stack fits the limit.
 */
public final class Depth {
  private static final int LIMIT = 10_000;
  private static final int SHALLOW = 128;
  private static final long STACK_BYTES = 128L << 20;

  private final int allowed;
  private int current;

  private Depth(int allowed) {
    this.allowed = allowed;
  }

  /** Runs work that has no side effects, perhaps twice. */
  public static <T> T guard(Function<Depth, T> work) {
    try {
      return work.apply(new Depth(SHALLOW));
    } catch (NeedsLargerStack e) {
      return onLargeStack(() -> work.apply(new Depth(LIMIT)));
    }
  }

  void enter() {
    if (++current > allowed) {
      throw allowed < LIMIT
          ? new NeedsLargerStack()
          : new InputException(
              "The plan is deeper than the limit of "
                  + LIMIT
                  + " nodes and expressions. Split the query.");
    }
  }

  void leave() {
    current--;
  }

  private static <T> T onLargeStack(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "deep-lineage", STACK_BYTES).start())
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static final class NeedsLargerStack extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
