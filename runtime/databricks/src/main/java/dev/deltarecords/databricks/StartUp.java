package dev.deltarecords.databricks;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The wait for a warehouse that refuses requests while it starts. All threads share its limit. */
final class StartUp {
  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(200);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

  private final Duration limit;
  private @Nullable Instant firstRefusal;
  private Instant lastRefusal = Instant.EPOCH;

  StartUp(Duration limit) {
    this.limit = limit;
  }

  /** Pauses after a refusal, and returns whether to ask again. */
  boolean await() {
    Duration waited = refused();
    if (waited.compareTo(limit) >= 0) {
      return false;
    }
    LockSupport.parkNanos(
        Math.min(LONGEST_PAUSE.toNanos(), SHORTEST_PAUSE.plus(waited.dividedBy(4)).toNanos()));
    return !Thread.currentThread().isInterrupted();
  }

  private synchronized Duration refused() {
    Instant now = Instant.now();
    // A refusal long after the last belongs to another run, which gets its own wait.
    if (firstRefusal == null || lastRefusal.plus(Duration.ofMinutes(2)).isBefore(now)) {
      firstRefusal = now;
      LoggerFactory.getLogger(DatabricksWarehouse.class)
          .warn("The SQL warehouse is not ready. Waiting up to {} for it to start.", limit());
    }
    lastRefusal = now;
    return Duration.between(firstRefusal, now);
  }

  synchronized void answered() {
    firstRefusal = null;
  }

  /** Returns the limit in words. */
  String limit() {
    return limit.toMinutes() > 1 ? limit.toMinutes() + " minutes" : limit.toSeconds() + " s";
  }
}
