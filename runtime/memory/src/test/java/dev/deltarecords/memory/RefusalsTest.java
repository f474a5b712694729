package dev.deltarecords.memory;

import static dev.deltarecords.memory.Fixtures.column;
import static dev.deltarecords.memory.Fixtures.evolve;
import static dev.deltarecords.memory.Fixtures.evolving;
import static dev.deltarecords.memory.Fixtures.keyed;
import static dev.deltarecords.memory.Fixtures.name;
import static dev.deltarecords.memory.Fixtures.run;
import static dev.deltarecords.memory.Fixtures.table;
import static dev.deltarecords.memory.Fixtures.tables;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.TableStatus;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each refusal names its rule and subject, and says how to go on in the user's Java. */
class RefusalsTest {
  private static void assertRefusal(TableRun run, String rule, String subject, String... words) {
    assertThat(run.failures())
        .singleElement()
        .isInstanceOfSatisfying(
            ValidationFailure.class,
            failure -> {
              assertThat(List.of(failure.rule(), failure.subject())).containsExactly(rule, subject);
              assertThat(failure.message()).contains(words);
            });
  }

  @Test
  void aPrimitiveCannotBeAdded() {
    assertRefusal(
        evolve(table("t"), table("t", column("version", "BIGINT").notNull())),
        "NonNullableColumnAdd",
        "version",
        "Declare it Long",
        "SET NOT NULL");
    assertRefusal(
        evolve(
            table("t", column("s", "STRUCT<a: INT>").notNull()),
            table("t", column("s", "STRUCT<a: INT, b: INT NOT NULL>").notNull())),
        "NonNullableColumnAdd",
        "s.b",
        "nullable = false");
  }

  @Test
  void aRenameWithoutAHintSuggestsIt() {
    assertRefusal(
        evolve(
            evolving("t", column("name", "STRING")), evolving("t", column("full_name", "STRING"))),
        "ColumnDropMustBeDeclared",
        "name",
        "became \"full_name\"",
        "@Column(renamedFrom = \"name\")",
        "dropped = \"name\"");
  }

  @Test
  void aRetypeNamesTheTableTheColumnAndBothTypes() {
    assertRefusal(
        evolve(table("t", column("qty", "INT")), table("t", column("qty", "STRING"))),
        "NonWideningColumnTypeChange",
        "qty",
        "dev.s.t",
        "Integer to String");
    assertRefusal(
        evolve(
            table("t", column("s", "ARRAY<STRUCT<a: INT>>")),
            table("t", column("s", "ARRAY<ARRAY<INT>>"))),
        "NonWideningColumnTypeChange",
        "s.element",
        "Struct<a: Integer> to Array<Integer>");
    assertRefusal(
        evolve(
            table("t", column("m", "MAP<INT, INT>")), table("t", column("m", "MAP<BIGINT, INT>"))),
        "TypeWideningRequiredForTypeChange",
        "m.key",
        "@Property");
  }

  @Test
  void aSpellingDifferenceShowsBothSpellings() {
    assertRefusal(
        evolve(table("t", column("Account_ID", "INT")), table("t", column("account_id", "INT"))),
        "ColumnSpellingMustMatchCatalog",
        "account_id",
        "\"account_id\"",
        "@Column(name = \"Account_ID\")");
    assertRefusal(
        evolve(
            table("t", column("s", "STRUCT<Zip: INT>")),
            table("t", column("s", "STRUCT<zip: INT>"))),
        "ColumnSpellingMustMatchCatalog",
        "s.zip",
        "\"Zip\"");
  }

  @Test
  void aSharedHintIsJudgedOnlyWhereItTakesEffect() {
    Column hinted = column("b", "INT").withSharedRenamedFrom("a");
    assertThat(evolve(table("t", column("b", "INT")), table("t", hinted)).status())
        .isEqualTo(TableStatus.SUCCESS);
    assertThat(
            evolve(
                    table("t", column("a", "INT"), column("b", "INT")),
                    table("t", column("a", "INT"), hinted))
                .status())
        .isEqualTo(TableStatus.SUCCESS);
    assertRefusal(
        evolve(table("t", column("a", "INT")), table("t", hinted)),
        "ColumnMappingRequiredForRename",
        "a",
        "COLUMN_MAPPING_MODE");
    assertRefusal(
        evolve(evolving("t", column("a", "INT")), evolving("t", column("a", "INT"), hinted)),
        "AmbiguousColumnRename",
        "a",
        "renamedFrom");
  }

  @Test
  void aReferencedKeyNamesEachReferrerAndTheTwoSyncs() {
    Engine engine = new InMemoryCatalog().engine();
    engine.sync(tables(keyed("p"), keyed("a", "p"), keyed("b", "p")));
    assertRefusal(
        engine.plan(tables(table("p"))).tableRuns().get(0),
        "PrimaryKeyReferencedByForeignKeys",
        "",
        "dev.s.a",
        "dev.s.b",
        "two syncs");
  }

  @Test
  void unmanagedDriftListsItsDifferences() {
    TableRun run =
        evolve(
            table("t", column("gone", "INT"), column("n", "INT")),
            table("t", column("n", "BIGINT"), column("more", "DATE")).scope(TableScope.TAGS));
    assertRefusal(run, "UnmanagedAspectDrift", "column structure", "Scope.FULL");
    assertThat(((ValidationFailure) run.failures().get(0)).details())
        .containsExactly("+ more Date", "- gone", "~ n Integer → Long");
  }

  @Test
  void aColumnThatAnExpressionUsesStays() {
    Column struct = column("s", "STRUCT<a: INT, b: INT>");
    // Without the lambda, a missing field is already an error in the declaration.
    String check = "exists(array(0), floor -> s.a > floor)";
    assertRefusal(
        evolve(
            evolving("t", struct).check("c", check),
            evolving("t", column("s", "STRUCT<b: INT>")).check("c", check).dropped("s.a")),
        "ColumnUsedByExpression",
        "s.a",
        "CHECK c");
    assertRefusal(
        evolve(
            evolving("t", struct).check("c", check),
            evolving("t", column("s", "STRUCT<a: BIGINT, b: INT>")).check("c", check)),
        "ColumnUsedByExpression",
        "s.a",
        "retype");
    assertThat(
            evolve(
                    evolving("t", struct).check("c", check),
                    evolving("t", column("s", "STRUCT<a: INT>")).check("c", check).dropped("s.b"))
                .hasChanges())
        .isTrue();
  }

  @Test
  void aCheckUnderANewNameLetsItsColumnBeRenamed() {
    TableRun run =
        evolve(
            evolving("t", column("a", "INT")).check("old", "a > 0"),
            evolving("t", column("b", "INT").withRenamedFrom("a")).check("new", "b > 0"));
    assertThat(run.changes())
        .map(ChangeRecord::toString)
        .containsExactly("- check old", "~ a renamed → b", "+ check new (b > 0)");
  }

  @Test
  void whatDeltaAllowsOnlyAtCreationIsRefusedLater() {
    assertRefusal(
        evolve(table("t"), table("t", column("g", "BIGINT").withGeneratedAs("id + 1"))),
        "GeneratedColumnChangeNotSupported",
        "g",
        "new table");
    assertRefusal(
        evolve(table("t"), table("t").property("delta.columnMapping.mode", "id")),
        "PropertyTransitionNotSupported",
        "delta.columnMapping.mode",
        "\"none\"");
    assertRefusal(
        evolve(
            evolving("t", column("_change_type", "INT")),
            evolving("t").dropped("_change_type").property("delta.enableChangeDataFeed", "true")),
        "ChangeDataFeedColumnClash",
        "delta.enableChangeDataFeed",
        "_change_type");
  }

  @Test
  void anAutomaticClusteringKeyCannotBeDropped() {
    InMemoryCatalog catalog =
        new InMemoryCatalog()
            .put(
                ObservedTable.builder(name("t"))
                    .columns(table("t", column("a", "INT")).build().columns())
                    .clusteredBy("a")
                    .clusterByAuto()
                    .build());
    assertRefusal(
        catalog
            .engine()
            .plan(tables(evolving("t").dropped("a").clusterByAuto()))
            .tableRuns()
            .get(0),
        "ClusteringKeyDrop",
        "a",
        "clusterByAuto");
  }
}
