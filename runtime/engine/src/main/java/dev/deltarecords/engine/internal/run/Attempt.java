package dev.deltarecords.engine.internal.run;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.Difference;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.port.CompiledStatement;
import dev.deltarecords.engine.report.DataCheck;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What came of reading and planning a table once.
 *
 * @param rejected the differences of a diff that was refused
 * @param location that of the live table, if it is an external one
 * @param verifiedOnly whether the table is not to be written, whatever its drift
 */
record Attempt(
    @Nullable ReadFailure readFailure,
    @Nullable Planning planning,
    List<Difference> rejected,
    boolean verifiedOnly,
    List<String> warnings,
    List<DataCheck> dataChecks,
    String location) {

  static Attempt of(Planning planning) {
    return new Attempt(null, planning, List.of(), false, List.of(), List.of(), "");
  }

  static Attempt unchanged(ObservedTable table) {
    return of(new Planning.Accepted(new CompiledPlan(ActionPlan.empty(table), List.of())));
  }

  static Attempt unreadable(ReadFailure failure) {
    return new Attempt(failure, null, List.of(), false, List.of(), List.of(), "");
  }

  static Attempt rejected(Planning.Rejected planning, List<Difference> differences) {
    return new Attempt(null, planning, differences, false, List.of(), List.of(), "");
  }

  Attempt asVerifiedOnly() {
    return new Attempt(readFailure, planning, rejected, true, warnings, dataChecks, location);
  }

  Attempt withWarnings(List<String> more) {
    return new Attempt(
        readFailure,
        planning,
        rejected,
        verifiedOnly,
        Stream.concat(warnings.stream(), more.stream()).toList(),
        dataChecks,
        location);
  }

  Attempt withDataChecks(List<DataCheck> checks) {
    return new Attempt(readFailure, planning, rejected, verifiedOnly, warnings, checks, location);
  }

  Attempt at(String liveLocation) {
    return new Attempt(
        readFailure, planning, rejected, verifiedOnly, warnings, dataChecks, liveLocation);
  }

  /** Returns the plan, if it was accepted. */
  Optional<ActionPlan> plan() {
    return planning instanceof Planning.Accepted accepted
        ? Optional.of(accepted.compiled().plan())
        : Optional.empty();
  }

  /** Returns this accepted attempt as refused after all. */
  Attempt refused(List<ValidationFailure> failures) {
    ActionPlan plan = plan().orElseThrow();
    return rejected(
            new Planning.Rejected(
                plan.target(),
                plan.changes().stream().map(ActionPlan.PlannedChange::record).toList(),
                failures),
            List.copyOf(plan.differences()))
        .at(location);
  }

  List<CompiledStatement> statements() {
    return planning instanceof Planning.Accepted accepted
        ? accepted.compiled().statements()
        : List.of();
  }
}
