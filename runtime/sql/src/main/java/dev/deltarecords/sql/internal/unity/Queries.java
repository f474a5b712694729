package dev.deltarecords.sql.internal.unity;

import dev.deltarecords.sql.internal.text.RewrittenText;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs reads, and repeats those that fail for a passing reason. */
record Queries(UnitySession session) {
  private static final int ATTEMPTS = 3;
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  List<Row> run(String sql) {
    RewrittenText.fault(sql)
        .ifPresent(
            fault -> {
              throw new SessionException(SessionException.Kind.REFUSED, fault, null);
            });
    for (int attempt = 1; ; attempt++) {
      try {
        return session.query(sql).stream().map(Row::of).toList();
      } catch (SessionException e) {
        if (attempt == ATTEMPTS || !Errors.isPassing(e)) {
          throw e;
        }
        pause(attempt);
      }
    }
  }

  static void pause(int attempt) {
    LockSupport.parkNanos(PAUSE_NANOS * attempt * attempt);
  }
}
