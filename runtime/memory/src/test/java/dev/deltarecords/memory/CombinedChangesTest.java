package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.codes;
import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.evolve;
import static dev.deltarecords.memory.Fixtures.evolving;
import static dev.deltarecords.memory.Fixtures.failing;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.engine.CatalogContents;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Changes that are sound one by one, and need care together. */
class CombinedChangesTest {
  private static final String STATS = "delta.dataSkippingStatsColumns";

  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private final Engine engine = catalog.engine();

  private Engine snapshotOfDatabricks() {
    CatalogContents live = engine.inspect(List.of(name("t").schemaName()));
    return Snapshot.of(new CatalogContents("databricks", live.schemas(), live.tables(), Map.of()))
        .engine();
  }

  @Test
  void verifyReportsAnUnreadableTableThatHasKeys() {
    engine.sync(tables(keyed("p"), keyed("child", "p")));
    catalog.failReads(name("child"));
    for (Tables declared :
        List.of(tables(keyed("child", "p")), tables(table("p"), keyed("child", "p")))) {
      assertThat(codes(run(failing(() -> engine.verify(declared)), "child")))
          .containsExactly("ReadFailure");
    }
  }

  @Test
  void aFieldThatANewCheckUsesStaysWhileItsStructIsRenamed() {
    assertThat(
            codes(
                evolve(
                    evolving("t", column("old", "STRUCT<a: INT, b: INT>")),
                    evolving("t", column("s", "STRUCT<b: INT>").withRenamedFrom("old"))
                        .dropped("old.a")
                        .check("c", "exists(array(0), floor -> s.a > floor)"))))
        .containsExactly("ColumnUsedByExpression");
  }

  @Test
  void aGeneratedColumnIsDroppedBeforeTheColumnThatItUses() {
    DesiredTable.Builder before =
        evolving(
            "t",
            column("a", "INT"),
            column("b", "INT"),
            column("g", "INT").withGeneratedAs("a + 1"));
    assertThat(evolve(before, evolving("t").dropped("a", "b", "g")).plannedSqlStatements())
        .containsExactly(
            "ALTER TABLE `dev`.`s`.`t` DROP COLUMNS (`g`)",
            "ALTER TABLE `dev`.`s`.`t` DROP COLUMNS (`a`, `b`)");
    assertThat(
            evolve(before, evolving("t", column("a", "INT")).dropped("b", "g"))
                .plannedSqlStatements())
        .hasSize(1);
  }

  @Test
  void aSyncThatStopsBetweenARenameAndADropInsideItIsFinishedByTheNext() {
    engine.sync(tables(evolving("t", column("old", "STRUCT<a: INT, b: INT>"))));
    Tables next =
        tables(
            evolving("t", column("s", "STRUCT<b: INT>").withRenamedFrom("old")).dropped("old.a"));
    failing(
        () ->
            Fixtures.intercepting(
                    catalog,
                    statement ->
                        catalog.failStatements(name(statement.index() == 1 ? "t" : "other")))
                .sync(next));
    catalog.clearFaults();

    assertThat(run(engine.sync(next), "t").plannedSqlStatements())
        .containsExactly("ALTER TABLE `dev`.`s`.`t` DROP COLUMNS (`s`.`a`)");
  }

  @Test
  void aDropInsideAKeptStructDoesNotReachOneWhoseSharedHintNamesIt() {
    String wide = "STRUCT<a: INT, b: INT>";
    String narrow = "STRUCT<b: INT>";
    assertThat(
            codes(
                evolve(
                    evolving("t", column("old", wide), column("s", wide)),
                    evolving(
                            "t",
                            column("old", narrow),
                            column("s", narrow).withSharedRenamedFrom("old"))
                        .dropped("old.a"))))
        .containsExactly("ColumnDropMustBeDeclared");
  }

  @Test
  void statisticsColumnsMayBeRespelled() {
    Column a = column("a", "INT");
    assertThat(
            evolve(
                    table("t", a).property(STATS, "`id`,`a`"),
                    table("t", a).property(STATS, "id, a"))
                .hasChanges())
        .isFalse();
    assertThat(
            evolve(table("t", a).property(STATS, "`id`,`a`"), table("t", a).property(STATS, "id"))
                .hasChanges())
        .isTrue();
  }

  @Test
  void statisticsFollowARenamedColumn() {
    engine.sync(
        tables(
            evolving("t", column("a", "INT"), column("gone", "INT")).property(STATS, "a, gone")));
    Tables next =
        tables(
            evolving("t", column("b", "INT").withRenamedFrom("a"))
                .dropped("gone")
                .clusteredBy("b"));
    assertThat(codes(run(snapshotOfDatabricks().plan(next), "t"))).isEmpty();
    engine.sync(next);
    assertThat(catalog.table(name("t")).orElseThrow().properties()).containsEntry(STATS, "`b`");
  }

  @Test
  void aClusteringKeyKeepsItsStatistics() {
    Column[] wide =
        IntStream.range(0, 40).mapToObj(i -> column("c" + i, "INT")).toArray(Column[]::new);
    engine.sync(tables(table("t", wide).clusteredBy("c39").property(STATS, "c39")));
    assertThat(
            codes(
                run(
                    snapshotOfDatabricks()
                        .plan(tables(table("t", wide).clusteredBy("c39").absentProperties(STATS))),
                    "t")))
        .containsExactly("NotSupportedByBackend");
  }

  @Test
  void aSnapshotRefusesTextThatTheDriverWouldRewrite() {
    Tables mangled = tables(table("t", column("a", "STRING")).check("c", "a like 'x' escape ''"));
    assertThat(snapshotOfDatabricks().plan(mangled).render())
        .contains("NotSupportedByBackend", "escape");
    assertThat(engine.plan(mangled).hasFailures()).isFalse();
  }
}
