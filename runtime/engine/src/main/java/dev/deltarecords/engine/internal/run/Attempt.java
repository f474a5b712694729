package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of reading and planning a table once.
 *
 * @param rejected the differences of a diff that was refused
 * @param verifiedOnly whether the table is not to be written, whatever its drift
 */
record Attempt(
    @Nullable ReadFailure readFailure,
    @Nullable Planning planning,
    List<Difference> rejected,
    boolean verifiedOnly,
    Optional<String> warning) {
  static Attempt of(Planning planning) {
    return new Attempt(null, planning, List.of(), false, Optional.empty());
  }

  static Attempt unreadable(ReadFailure failure) {
    return new Attempt(failure, null, List.of(), false, Optional.empty());
  }

  static Attempt rejected(Planning.Rejected planning, List<Difference> differences) {
    return new Attempt(null, planning, differences, false, Optional.empty());
  }

  Attempt asVerifiedOnly() {
    return new Attempt(readFailure, planning, rejected, true, warning);
  }

  Attempt withWarning(Optional<String> text) {
    return new Attempt(readFailure, planning, rejected, verifiedOnly, text);
  }

  List<CompiledStatement> statements() {
    return planning instanceof Planning.Accepted accepted
        ? accepted.compiled().statements()
        : List.of();
  }
}
