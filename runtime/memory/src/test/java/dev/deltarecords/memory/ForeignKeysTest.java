package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.codes;
import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForeignKeysTest {
  private static final String BLOCKED = "BLOCKED_BY_FAILED_DEPENDENCY";

  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final Engine engine = catalog.engine();

  private List<String> resolveAgainst(DesiredTable.Builder parent) {
    return codes(run(engine.plan(tables(parent, keyed("child", "p"))), "child"));
  }

  private static DesiredTable.Builder parent(String key, String type) {
    return DesiredTable.builder(name("p"))
        .column(column(key, type).notNull())
        .primaryKey(PrimaryKey.of(key));
  }

  @Test
  void eachResolutionFailureHasItsReason() {
    assertThat(resolveAgainst(table("other"))).containsExactly("UNRESOLVABLE_REFERENCE");
    assertThat(resolveAgainst(table("p"))).containsExactly("REFERENCED_COLUMNS_NOT_A_KEY");
    assertThat(resolveAgainst(parent("code", "BIGINT")))
        .containsExactly("REFERENCED_COLUMNS_NOT_A_KEY");
    assertThat(resolveAgainst(parent("ID", "INT")))
        .containsExactly("REFERENCED_COLUMN_TYPE_MISMATCH");
    assertThat(resolveAgainst(parent("ID", "BIGINT")))
        .containsExactly("REFERENCED_COLUMN_CASE_MISMATCH");
  }

  @Test
  void anUnresolvedTableIsPlannedButNotExecuted() {
    SyncReport report = failing(() -> engine.sync(tables(keyed("child", "p"))));
    assertThat(run(report, "child").status()).isEqualTo(TableStatus.FOREIGN_KEY_FAILED);
    assertThat(run(report, "child").plannedSqlStatements()).hasSize(2);
    assertThat(report.tableChangeStates()).containsValue(ChangeState.NOT_APPLIED);
    assertThat(catalog.executedStatements()).isEmpty();
  }

  @Test
  void aTargetOutsideTheRunIsReadAndLeftAlone() {
    engine.sync(tables(keyed("p")));
    assertThat(engine.sync(tables(keyed("child", "p"))).tableChangeStates())
        .containsOnly(entry(name("child"), ChangeState.APPLIED));
    catalog.failReads(name("p"));
    assertThat(codes(run(engine.plan(tables(keyed("child", "p"))), "child")))
        .containsExactly("UNRESOLVABLE_REFERENCE");
  }

  @Test
  void aReferenceIsResolvedByItsLiveKey() {
    engine.sync(tables(table("p", column("required", "INT").notNull())));
    SyncReport report =
        engine.plan(tables(keyed("p").scope(TableScope.REFERENCE), keyed("child", "p")));
    assertThat(run(report, "p").status()).isEqualTo(TableStatus.SUCCESS);
    assertThat(codes(run(report, "child"))).containsExactly("REFERENCED_COLUMNS_NOT_A_KEY");
  }

  @Test
  void aDeferredParentBlocksEvenADeferredChild() {
    SyncReport report =
        failing(
            () ->
                engine.sync(
                    tables(
                        keyed("p").scope(TableScope.METADATA),
                        keyed("a", "p"),
                        keyed("b", "p").scope(TableScope.METADATA))));
    assertThat(report.tableChangeStates())
        .containsExactly(
            entry(name("p"), ChangeState.DEFERRED),
            entry(name("a"), ChangeState.NOT_APPLIED),
            entry(name("b"), ChangeState.NOT_PLANNED));
    assertThat(List.of(codes(run(report, "a")), codes(run(report, "b"))))
        .containsOnly(List.of(BLOCKED));
    assertThat(run(report, "p").warnings()).hasSize(1);
  }

  @Test
  void aCycleRunsItsOtherStatementsFirst() {
    engine.sync(
        tables(
            keyed("a", "b", "root"),
            keyed("b", "c"),
            keyed("c", "a"),
            keyed("root"),
            keyed("leaf", "b")));
    assertThat(catalog.executedStatements())
        .map(
            sql ->
                sql.replaceAll(
                        "(?s)^(\\w+) TABLE `dev`.`s`.`(\\w+)`(?:.*REFERENCES `dev`.`s`.`(\\w+)`)?.*",
                        "$1 $2 $3")
                    .strip())
        .containsExactly(
            "CREATE root",
            "CREATE c",
            "CREATE b",
            "CREATE a",
            "ALTER a root",
            "ALTER c a",
            "ALTER b c",
            "ALTER a b",
            "CREATE leaf",
            "ALTER leaf b");
  }

  @Test
  void aFailureInACycleBlocksOnlyTheKeys() {
    Tables cycle = tables(keyed("a", "b"), keyed("b", "a"), keyed("leaf", "a"));
    catalog.failStatements(name("b"));
    SyncReport report = failing(() -> engine.sync(cycle));

    assertThat(report.tableChangeStates())
        .containsOnly(
            entry(name("a"), ChangeState.PARTIALLY_APPLIED),
            entry(name("b"), ChangeState.NOT_APPLIED),
            entry(name("leaf"), ChangeState.NOT_APPLIED));
    assertThat(codes(run(report, "a"))).containsExactly(BLOCKED);
    assertThat(catalog.table(name("a")).orElseThrow().foreignKeys()).isEmpty();
    catalog.clearFaults();
    engine.sync(cycle);
    assertThat(engine.plan(cycle).hasChanges()).isFalse();
  }

  @Test
  void aChainOfTenThousandTablesNeedsNoDeepStack() {
    Tables chain =
        Tables.of(
            IntStream.range(0, 10_000)
                .mapToObj(
                    i -> (i == 9_999 ? keyed("t" + i) : keyed("t" + i, "t" + (i + 1))).build())
                .toList());
    assertThat(engine.sync(chain).tableRuns())
        .hasSize(10_000)
        .first()
        .extracting(TableRun::name)
        .isEqualTo(name("t9999"));
  }
}
