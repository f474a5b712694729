package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.evolve;
import static dev.deltarecords.memory.Fixtures.evolving;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.intercepting;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableKind;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.TableRun;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanningTest {
  private static Column[] numbered(int count, String prefix, String comment) {
    return IntStream.range(0, count)
        .mapToObj(i -> column(prefix + i, "INT").withComment(comment))
        .toArray(Column[]::new);
  }

  @Test
  void likeChangesShareAStatement() {
    DesiredTable.Builder next =
        table("t", numbered(50, "c", "After.")).columns(List.of(numbered(20, "n", "")));
    IntStream.range(0, 10).forEach(i -> next.tag("k" + i, "v"));
    TableRun run = evolve(table("t", numbered(50, "c", "Before.")), next);
    assertThat(run.changes()).hasSize(80);
    assertThat(run.plannedSqlStatements()).hasSize(3);
    assertThat(
            evolve(table("other"), table("t", numbered(100, "c", "Text."))).plannedSqlStatements())
        .hasSize(1);
  }

  @Test
  void swappedColumnsAndPropertiesOfOthersAreNoChange() {
    Column a = column("a", "STRING");
    Column b = column("b", "STRING");
    assertThat(
            evolve(
                    table("t", a, b)
                        .property("delta.enableDeletionVectors", "true")
                        .property("delta.fromTheFuture", "1")
                        .property("mine", "1"),
                    table("t", b, a).property("mine", "1"))
                .plan()
                .orElseThrow()
                .isEmpty())
        .isTrue();
  }

  @Test
  void classifiersAndIgnoredTagsStay() {
    Column tagged =
        column("a", "INT").withTags(Map.of("class.email", "", "system.x", "", "x_1", "", "xy", ""));
    assertThat(
            evolve(table("t", tagged), table("t", column("a", "INT")).ignoredTags("x_*")).changes())
        .map(ChangeRecord::toString)
        .containsExactly("- column a.xy");
  }

  @Test
  void aSharedRecordGetsOneNestedAddPerUse() {
    Function<String, DesiredTable.Builder> uses =
        struct ->
            table(
                "t",
                column("home", struct),
                column("past", "ARRAY<" + struct + ">"),
                column("keyed", "MAP<STRING, " + struct + ">"));
    assertThat(
            evolve(uses.apply("STRUCT<a: INT>"), uses.apply("STRUCT<a: INT, zip: STRING>"))
                .plannedSqlStatements())
        .containsExactly(
            "ALTER TABLE `dev`.`s`.`t` ADD COLUMNS (`home`.`zip` STRING, `past`.`element`.`zip` STRING, `keyed`.`value`.`zip` STRING)");
  }

  @Test
  void aChangedCheckIsTriedUnderASpareNameFirst() {
    TableRun run = evolve(table("t").check("c", "id > 0"), table("t").check("c", "id > 1"));
    assertThat(run.changes())
        .map(ChangeRecord::toString)
        .containsExactly("~ check c (id > 1) (was id > 0)");
    assertThat(run.plannedSqlStatements())
        .map(sql -> sql.substring("ALTER TABLE `dev`.`s`.`t` ".length()))
        .containsExactly(
            "ADD CONSTRAINT `c__next` CHECK (id > 1)",
            "DROP CONSTRAINT `c`",
            "ADD CONSTRAINT `c` CHECK (id > 1)",
            "DROP CONSTRAINT `c__next`");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aCheckReplacementThatStopsHalfwayIsFinishedByTheNextSync(int stop) {
    InMemoryCatalog catalog = new InMemoryCatalog();
    catalog.engine().sync(tables(table("t").check("c", "id > 0")));
    Tables next = tables(table("t").check("c", "id > 1"));
    failing(
        () ->
            intercepting(
                    catalog,
                    statement ->
                        catalog.failStatements(name(statement.index() == stop ? "t" : "other")))
                .sync(next));
    assertThat(catalog.table(name("t")).orElseThrow().checks().values()).contains("id > 1");
    catalog.clearFaults().engine().sync(next);
    assertThat(catalog.table(name("t")).orElseThrow().checks())
        .containsExactly(entry("c", "id > 1"));
  }

  @Test
  void eachChangeCarriesItsWorstRisk() {
    TableRun run =
        evolve(
            table("t", column("a", "INT"), column("b", "INT"), column("c", "INT"))
                .property("delta.logRetentionDuration", "interval 60 days"),
            evolving(
                    "t",
                    column("a", "BIGINT"),
                    column("d", "INT").withRenamedFrom("b"),
                    column("e", "VARIANT"))
                .dropped("c")
                .absentProperties("delta.logRetentionDuration")
                .property("delta.deletedFileRetentionDuration", "interval 8 days"));
    assertThat(run.changes())
        .map(change -> change.subject() + " " + change.risk())
        .containsExactly(
            "variantType IRREVERSIBLE",
            "delta.columnMapping.mode BREAKS_READERS",
            "delta.deletedFileRetentionDuration SAFE",
            "delta.enableTypeWidening IRREVERSIBLE",
            "delta.logRetentionDuration LOSES_DATA",
            "b BREAKS_READERS",
            "e SAFE",
            "a BREAKS_READERS",
            "c LOSES_DATA");
  }

  @Test
  void aStreamingTableIsAlteredAsOneAColumnAtATime() {
    InMemoryCatalog catalog =
        new InMemoryCatalog()
            .put(
                ObservedTable.builder(name("t"))
                    .kind(TableKind.STREAMING_TABLE)
                    .columns(table("t", numbered(2, "c", "")).build().columns())
                    .build());
    assertThat(
            catalog
                .engine()
                .plan(
                    tables(
                        table("t", numbered(2, "c", "x"))
                            .scope(TableScope.ANNOTATIONS)
                            .revision(3)))
                .plannedSqlStatements()
                .get(name("t")))
        .containsExactly(
            "ALTER STREAMING TABLE `dev`.`s`.`t` ALTER COLUMN `c0` COMMENT 'x'",
            "ALTER STREAMING TABLE `dev`.`s`.`t` ALTER COLUMN `c1` COMMENT 'x'");
  }
}
