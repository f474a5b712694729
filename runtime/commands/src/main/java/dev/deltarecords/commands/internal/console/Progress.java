package dev.deltarecords.commands.internal.console;

import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.SyncListener;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Says how far a long run is. A short one says nothing. */
public final class Progress implements SyncListener {
  private static final long INTERVAL = Duration.ofSeconds(5).toNanos();

  private final Console console;
  private final LongSupplier nanos;
  private long lastSaid;
  private boolean started;
  private int tables;
  private int read;
  private int statements;
  private volatile boolean answered;

  /** Takes the clock, in nanoseconds. */
  public Progress(Console console, LongSupplier nanos) {
    this.console = console;
    this.nanos = nanos;
    this.lastSaid = nanos.getAsLong();
  }

  @Override
  public void readingStarted(int total) {
    started = true;
    tables = total;
    read = 0;
    if (total == 0) {
      answered = true;
    }
  }

  @Override
  public void tableRead(TableName name) {
    answered = true;
    read++;
    // A table is read again if another writer changed it.
    if (read <= tables) {
      say("Read " + read + " of " + Words.count(tables, "table"));
    }
  }

  @Override
  public void statementApplied(TableName name, String sql) {
    statements++;
    say(
        "Applied "
            + Words.count(statements, "statement")
            + ", the last to "
            + Words.visible(name.toString()));
  }

  /** Prints a note after a while, unless a table has been read by then. */
  public void noteIfSilent(Duration after, String note) {
    CompletableFuture.delayedExecutor(after.toMillis(), TimeUnit.MILLISECONDS)
        .execute(
            () -> {
              if (!answered) {
                console.note(note);
              }
            });
  }

  /** Whether the engine has begun to read tables. */
  public boolean hasStarted() {
    return started;
  }

  private void say(String message) {
    long now = nanos.getAsLong();
    if (now - lastSaid >= INTERVAL) {
      lastSaid = now;
      console.note(message);
    }
  }
}
