package dev.deltarecords.engine.internal.run;

import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of reading and planning a table once.
 *
 * @param verifiedOnly whether the table is not to be written, whatever its drift
 */
record Attempt(
    @Nullable ReadFailure readFailure,
    @Nullable Planning planning,
    boolean verifiedOnly,
    Optional<String> warning) {
  static Attempt of(Planning planning) {
    return new Attempt(null, planning, false, Optional.empty());
  }

  static Attempt unreadable(ReadFailure failure) {
    return new Attempt(failure, null, false, Optional.empty());
  }

  List<CompiledStatement> statements() {
    return planning instanceof Planning.Accepted accepted
        ? accepted.compiled().statements()
        : List.of();
  }
}
