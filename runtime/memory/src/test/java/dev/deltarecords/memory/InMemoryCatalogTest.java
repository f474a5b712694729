package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.InboundKey;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.SyncListener;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InMemoryCatalogTest {
  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final Engine engine = catalog.engine();

  private List<String> statements(DesiredTable.Builder from, DesiredTable.Builder to) {
    engine.sync(tables(from));
    return run(engine.sync(tables(to)), "t").plannedSqlStatements();
  }

  @Test
  void manyInstancesSyncAtOnceAndEachChangeLandsOnce() {
    engine.sync(tables(table("t")));
    Tables next = tables(table("t", column("a", "INT")).tag("k", "v").comment("New."));
    // No instance writes before all have planned, so all but one must lose a race.
    CyclicBarrier planned = new CyclicBarrier(8);
    SyncListener barrier =
        new SyncListener() {
          @Override
          public void writingStarted(int tables) {
            assertThatCode(() -> planned.await(1, TimeUnit.MINUTES)).doesNotThrowAnyException();
          }
        };
    List<CompletableFuture<SyncReport>> runs =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> engine.withListener(barrier).sync(next),
                        work -> new Thread(work).start()))
            .limit(planned.getParties())
            .toList();

    assertThat(runs).allMatch(run -> !run.join().hasFailures());
    assertThat(catalog.executedStatements()).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void faultsHitTheirOwnTablesUntilTheyAreCleared() {
    Tables three = tables(table("a"), table("b"), table("c"));
    catalog.failReads(name("a")).failStatements(name("b"));
    assertThat(failing(() -> engine.sync(three)).tableRuns())
        .map(TableRun::status)
        .containsExactly(
            TableStatus.READ_FAILED, TableStatus.EXECUTION_FAILED, TableStatus.SUCCESS);
    assertThat(catalog.clearFaults().engine().sync(three).plannedSqlStatements())
        .containsOnlyKeys(name("a"), name("b"));
  }

  @Test
  void inboundKeysFollowTheTablesThatHoldThem() {
    engine.sync(tables(keyed("p"), keyed("a", "p"), keyed("b", "p")));
    engine.sync(tables(table("a", column("p_id", "BIGINT"))));
    assertThat(catalog.table(name("p")).orElseThrow().inboundKeys())
        .containsExactly(new InboundKey(name("b"), "b_p_id_fk"));
  }

  @Test
  void theSqlOfNestedAddsIsOneStatement() {
    Function<String, DesiredTable.Builder> uses =
        struct ->
            table(
                "t",
                column("home", struct),
                column("past", "ARRAY<" + struct + ">"),
                column("keyed", "MAP<STRING, " + struct + ">"));
    assertThat(statements(uses.apply("STRUCT<a: INT>"), uses.apply("STRUCT<a: INT, zip: STRING>")))
        .containsExactly(
            "ALTER TABLE `dev`.`s`.`t` ADD COLUMNS (`home`.`zip` STRING, `past`.`element`.`zip` STRING, `keyed`.`value`.`zip` STRING)");
  }

  @Test
  void theSqlOfAChangedCheckTriesASpareNameFirst() {
    assertThat(statements(table("t").check("c", "id > 0"), table("t").check("c", "id > 1")))
        .map(sql -> sql.substring("ALTER TABLE `dev`.`s`.`t` ".length()))
        .containsExactly(
            "ADD CONSTRAINT `c__next` CHECK (id > 1)",
            "DROP CONSTRAINT `c`",
            "ADD CONSTRAINT `c` CHECK (id > 1)",
            "DROP CONSTRAINT `c__next`");
  }

  @Test
  void theSqlOfAStreamingTableNamesItAsOne() {
    catalog.put(
        ObservedTable.builderFrom(table("t", column("a", "INT")).build())
            .kind(TableKind.STREAMING_TABLE)
            .build());
    engine.sync(
        tables(table("t", column("a", "INT").withComment("x")).scope(TableScope.ANNOTATIONS)));
    assertThat(catalog.executedStatements())
        .containsExactly("ALTER STREAMING TABLE `dev`.`s`.`t` ALTER COLUMN `a` COMMENT 'x'");
  }

  @Test
  void aPlanOfTheFirstReleaseThatUntagsEarlyIsAppliedInTheSafeOrder() {
    InMemoryCatalog fresh = new InMemoryCatalog();
    String mapping = "delta.columnMapping.mode";
    fresh
        .engine()
        .sync(
            Fixtures.tables(
                Fixtures.table(
                        "t",
                        Fixtures.column("a", "INT").withTag("k", ""),
                        Fixtures.column("b", "INT").withTag("k", ""))
                    .property(mapping, "name")));
    SavedPlan saved =
        SavedPlan.fromJson(
            """
      {"format_version": 1, "plan": [{"name": "dev.s.t", "status": "SUCCESS",
        "changes": ["tags - column a.k", "tags - column b.k", "checks + check c (id > 0)", "columns - a", "columns - b"],
        "statements": [
          "ALTER TABLE `dev`.`s`.`t` ALTER COLUMN `a` UNSET TAGS ('k')",
          "ALTER TABLE `dev`.`s`.`t` ALTER COLUMN `b` UNSET TAGS ('k')",
          "ALTER TABLE `dev`.`s`.`t` ADD CONSTRAINT `c` CHECK (id > 0)",
          "ALTER TABLE `dev`.`s`.`t` DROP COLUMNS (`a`, `b`)"]}]}
      """);

    SyncReport report =
        fresh
            .engine()
            .apply(
                Fixtures.tables(
                    Fixtures.table("t")
                        .property(mapping, "name")
                        .dropped("a", "b")
                        .check("c", "id > 0")),
                saved);

    assertThat(report.tableRuns().get(0).plannedSqlStatements())
        .hasSize(4)
        .first()
        .asString()
        .contains("CHECK");
  }
}
