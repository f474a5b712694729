package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.domain.plan.ActionPlan;
import dev.deltarecords.domain.plan.TableDiff;
import dev.deltarecords.engine.port.CompiledPlan;
import dev.deltarecords.engine.report.Execution;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.ForeignKeyFailure;
import dev.deltarecords.engine.report.Planning;
import dev.deltarecords.engine.report.ReadFailure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ReportTest {
  private final InMemoryCatalog catalog = new InMemoryCatalog();

  private SyncReport mixed() {
    catalog
        .engine()
        .sync(
            tables(
                table("drop", column("fax", "STRING")),
                table("refused", column("n", "INT")),
                table("same")));
    catalog.failReads(name("unread")).failStatements(name("new"));
    return failing(
        () ->
            catalog
                .engine()
                .sync(
                    tables(
                        table("drop")
                            .property("delta.columnMapping.mode", "name")
                            .dropped("fax")
                            .comment("a\n\u001b[31m"),
                        table("refused", column("n", "DATE")),
                        table("same"),
                        keyed("new"),
                        keyed("child", "new"),
                        table("unread"))));
  }

  @Test
  void theSummaryShowsStatesRisksAndRemedies() {
    assertThat(mixed().render())
        .isEqualTo(
            """
            Sync of 6 tables: 2 not applied, 1 applied, 1 refused, 1 unchanged, 1 unreadable

              TABLE          STATE        STATEMENTS  CHANGES
              dev.s.new      not applied  0/1         new table
              dev.s.child    not applied  0/2         new table
              dev.s.drop     applied      3/3         +1 ~1 -1
              dev.s.refused  refused                  ~1
              dev.s.same     unchanged
              dev.s.unread   unreadable

            Risky changes
              dev.s.drop
                LOSES DATA      - fax
                BREAKS READERS  + delta.columnMapping.mode = 'name'  (can affect older and streaming readers)

            Failures
              dev.s.new
                [ExecutionFailure] Could not apply statement 1: Statements on dev.s.new were set to fail.
                    CREATE TABLE `dev`.`s`.`new` (
                      `id` BIGINT NOT NULL,
                      CONSTRAINT `new_pk` PRIMARY KEY (`id`)
                      ) USING DELTA
              dev.s.child
                [BLOCKED_BY_FAILED_DEPENDENCY] The foreign key on (new_id) references dev.s.new, which failed
                  or does not exist yet. Fix that table first, then sync again.
              dev.s.refused
                [NonWideningColumnTypeChange] Cannot change "n" of dev.s.refused from Integer to Date, which
                  is not a widening. Restore the component's type, or add a component under a new name, copy the
                  values over and list the old column in @DeltaTable(dropped = ...).
              dev.s.unread
                [ReadFailure] Could not read the table: Reads of dev.s.unread were set to fail.""");
  }

  @Test
  void theDiffKeepsUsersTextOnItsLine() {
    assertThat(mixed().renderDiff())
        .contains(
            "'a\\n\\u001b[31m'",
            "dev.s.refused  (refused)",
            "dev.s.child  (new table, not applied, 0/2)")
        .doesNotContain("dev.s.same");
  }

  @Test
  void theJsonHasItsFieldsInOrder() throws IOException {
    JsonNode json = new ObjectMapper().readTree(mixed().toJson());
    Function<String, List<String>> fields =
        pointer -> json.at(pointer).properties().stream().map(Map.Entry::getKey).toList();
    assertThat(json.get("schema_version").asInt()).isEqualTo(2);
    assertThat(Instant.parse(json.get("ended_at").asText()))
        .isAfterOrEqualTo(Instant.parse(json.get("started_at").asText()));
    assertThat(fields.apply(""))
        .containsExactly(
            "schema_version",
            "started_at",
            "ended_at",
            "dry_run",
            "has_changes",
            "has_failures",
            "tables");
    assertThat(fields.apply("/tables/0"))
        .containsExactly(
            "name",
            "status",
            "has_changes",
            "has_failures",
            "changes",
            "rejected_changes",
            "planned_sql_statements",
            "failures",
            "execution",
            "earlier_sql_statements",
            "warnings");
    assertThat(fields.apply("/tables/0/changes/0"))
        .containsExactly("kind", "operation", "subject", "detail", "risk");
    assertThat(fields.apply("/tables/0/failures/0"))
        .containsExactly(
            "phase",
            "type",
            "message",
            "exception_type",
            "diagnostic",
            "statement_index",
            "sql",
            "outcome_unknown");
    assertThat(fields.apply("/tables/1/failures/0"))
        .containsExactly("phase", "type", "message", "reason", "columns", "references");
    assertThat(fields.apply("/tables/3/failures/0"))
        .containsExactly("phase", "type", "message", "rule", "subject", "details");
    assertThat(fields.apply("/tables/5/failures/0"))
        .containsExactly("phase", "type", "message", "exception_type", "diagnostic");
    assertThat(json.at("/tables/1/execution").isNull()).isTrue();
  }

  @Test
  void aContradictoryReportCannotBeBuilt() {
    CompiledPlan plan =
        catalog.compile(ActionPlan.of(TableDiff.creating(table("t").tag("k", "v").build())));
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
