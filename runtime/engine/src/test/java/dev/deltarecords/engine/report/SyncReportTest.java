package dev.deltarecords.engine.report;

import static dev.deltarecords.domain.testing.Notation.name;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.keyed;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.port.StatementException.Outcome;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SyncReportTest {
  private final FakeCatalog catalog = new FakeCatalog();

  private SyncReport mixed() {
    catalog
        .holding(table("drop", "fax STRING"), table("refused", "n INT"), table("same"))
        .failReads("unread")
        .fail("new ", Outcome.REJECTED);
    return failing(
        () ->
            catalog
                .engine()
                .sync(
                    Tables.of(
                        table("drop", "@mapped; @dropped fax; @comment a\n\u001b[31m"),
                        table("refused", "n DATE"),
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
                [ExecutionFailure] Could not apply statement 1: It was set to fail.
                    new CreateTable
              dev.s.child
                [BLOCKED_BY_FAILED_DEPENDENCY] The foreign key on (new_id) references dev.s.new, which failed
                  or does not exist yet. Fix that table first, then sync again.
              dev.s.refused
                [NonWideningColumnTypeChange] Cannot change "n" of dev.s.refused from INT to DATE, which is
                  not a widening. Restore the component's type, or convert the values with @Column(convertedFrom
                  = "INT", convertedBy = "CAST(n AS DATE)").
              dev.s.unread
                [ReadFailure] Could not read the table: It was set to fail.""");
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
            "tables",
            "schemas");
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
            "warnings",
            "data_checks");
    assertThat(fields.apply("/tables/0/changes/0"))
        .containsExactly("kind", "operation", "subject", "detail", "risk", "risks");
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
  void aDryRunCountsStatementsAndShowsRisksWarningsAndBlockedTables() {
    catalog.holding(table("t", "fax INT; @mapped"));
    SyncReport report =
        catalog
            .engine()
            .plan(
                Tables.of(
                    table("t", "a INT; b INT; @dropped fax; @mapped"),
                    table("p", "@key id; @scope METADATA"),
                    keyed("c", "p")));
    assertThat(report.toString())
        .startsWith("Dry run of 3 tables: 1 deferred, 1 blocked, 1 planned")
        .contains(
            "dev.s.t  planned   2           +2 -1\n",
            "LOSES DATA  - fax\n",
            "Warnings\n  dev.s.p\n");
    assertThat(report.renderDiff())
        .isEqualTo(
            """
        dev.s.p  (deferred)

        dev.s.c  (new table, blocked)
          columns  + id                BIGINT NOT NULL
                   + p_id              BIGINT
          keys     + primary key c_pk  (id)
                   + foreign key to_p  (p_id) → dev.s.p

        dev.s.t  (planned)
          columns  + a    INT
                   + b    INT
                   - fax       ! LOSES DATA""");
    assertThat(report.hasChanges()).isTrue();
    assertThat(report.plannedSqlStatements()).containsOnlyKeys(name("c"), name("t"));
  }

  @Test
  void aRefusedDropIsNoRiskAndARefusalListsItsDetails() {
    catalog.holding(table("t", "fax INT"));
    assertThat(catalog.engine().plan(Tables.of(table("t", "@scope TAGS"))).render())
        .startsWith("Dry run of 1 table: 1 refused")
        .endsWith("\n        - fax")
        .doesNotContain("Risky");
  }

  @Test
  void aRunOfNoTablesSaysSo() {
    SyncReport report = catalog.engine().sync(Tables.of());
    assertThat(List.of(report.render(), report.renderDiff()))
        .containsExactly("Sync of 0 tables", "No changes.");
  }
}
