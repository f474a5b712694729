package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Turns Ctrl-C into an interrupt, and keeps the process alive until the work has ended. */
final class Interruption {
  private Interruption() {}

  static Outcome deferring(Console console, Supplier<Outcome> work) {
    Thread worker = Thread.currentThread();
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              worker.interrupt();
              console.note("Stopping once the running statements have ended.");
              ended.join();
            },
            "delta-records-stop");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return work.get();
    } finally {
      ended.complete(true);
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException ignored) {
        // The JVM is shutting down, so the hook cannot be removed.
      }
    }
  }
}
