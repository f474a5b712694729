package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import java.util.List;
import java.util.stream.Stream;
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
    List<String> warnings) {
  static Attempt of(Planning planning) {
    return new Attempt(null, planning, List.of(), false, List.of());
  }

  static Attempt unchanged(ObservedTable table) {
    return of(new Planning.Accepted(new CompiledPlan(ActionPlan.empty(table), List.of())));
  }

  static Attempt unreadable(ReadFailure failure) {
    return new Attempt(failure, null, List.of(), false, List.of());
  }

  static Attempt rejected(Planning.Rejected planning, List<Difference> differences) {
    return new Attempt(null, planning, differences, false, List.of());
  }

  Attempt asVerifiedOnly() {
    return new Attempt(readFailure, planning, rejected, true, warnings);
  }

  Attempt withWarnings(List<String> more) {
    return new Attempt(
        readFailure,
        planning,
        rejected,
        verifiedOnly,
        Stream.concat(warnings.stream(), more.stream()).toList());
  }

  List<CompiledStatement> statements() {
    return planning instanceof Planning.Accepted accepted
        ? accepted.compiled().statements()
        : List.of();
  }
}
