package dev.deltarecords.engine.report;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TableRunTest {
  @Test
  void aContradictoryReportCannotBeBuilt() {
    CompiledPlan plan =
        new FakeCatalog().compile(ActionPlan.of(TableDiff.creating(table("t", "@tag k"))));
    Planning accepted = new Planning.Accepted(plan);
    Execution done = new Execution(plan, 2, Optional.empty());
    ReadFailure unread = new ReadFailure("E", "d");
    Function<ForeignKeyFailure.Reason, ForeignKeyFailure> key =
        reason -> new ForeignKeyFailure(reason, List.of("id"), name("p"));
    ForeignKeyFailure blocked = key.apply(ForeignKeyFailure.Reason.BLOCKED_BY_FAILED_DEPENDENCY);
    ForeignKeyFailure unresolved = key.apply(ForeignKeyFailure.Reason.UNRESOLVABLE_REFERENCE);
    Supplier<TableRun.Builder> run = () -> TableRun.builder(name("t"));
    TableRun executed = run.get().planning(accepted).execution(done).build();
    assertThat(SyncReport.ofRealRun(Instant.EPOCH, Instant.EPOCH, List.of(executed)).hasFailures())
        .isFalse();

    List<Supplier<Object>> contradictions =
        List.of(
            () -> SyncReport.ofDryRun(Instant.EPOCH, Instant.EPOCH, List.of(executed)),
            () ->
                SyncReport.ofRealRun(
                    Instant.EPOCH, Instant.EPOCH, List.of(run.get().planning(accepted).build())),
            () -> SyncReport.ofRealRun(Instant.EPOCH, Instant.EPOCH, List.of(executed, executed)),
            () -> new Execution(plan, 0, Optional.empty()),
            () -> new Execution(plan, 2, Optional.of(new ExecutionFailure("E", "d", 2, "", false))),
            () -> run.get().build(),
            () -> run.get().readFailure(unread).planning(accepted).build(),
            () -> TableRun.builder(name("other")).planning(accepted).build(),
            () -> run.get().planning(new Planning.Deferred(name("t"))).execution(done).build(),
            () ->
                run.get()
                    .planning(
                        new Planning.Accepted(new CompiledPlan(plan.plan(), List.of("a", "b"))))
                    .execution(done)
                    .build(),
            () -> run.get().planning(accepted).execution(done).keyFailure(unresolved).build(),
            () -> run.get().planning(accepted).execution(done).keyFailure(blocked).build(),
            () -> run.get().readFailure(unread).keyFailure(blocked).build(),
            () -> run.get().planning(accepted).keyFailure(unresolved).keyFailure(blocked).build(),
            () -> new Planning.Rejected(name("t"), List.of(), List.of()),
            () -> new Execution(plan, 1, Optional.empty()),
            () ->
                new Execution(
                    plan,
                    0,
                    Optional.of(new ExecutionFailure("E", "d", 1, plan.sql().get(1), false))),
            () ->
                new Execution(
                    plan, 0, Optional.of(new ExecutionFailure("E", "d", 0, "other", false))));
    assertThat(contradictions)
        .allSatisfy(
            build -> assertThatThrownBy(build::get).isInstanceOf(IllegalArgumentException.class));
  }
}
