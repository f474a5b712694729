package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.ObservedTable;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RevisionTest {
  private final FakeCatalog catalog = new FakeCatalog();

  private SyncReport syncOver(String stored, String... clauses) {
    return catalog
        .put(observed("id BIGINT / not null; @revision " + stored))
        .engine()
        .sync(Tables.of(table("t", clauses)));
  }

  @Test
  void aRevisionIsStoredFirstAndOnlyWithAChange() {
    assertThat(syncOver("1", "@revision 2").hasChanges()).isFalse();
    assertThat(run(syncOver("1", "@revision 2; a INT"), "t").changes())
        .map(ChangeRecord::subject)
        .containsExactly("a");
    assertThat(catalog.sent)
        .containsExactly(
            "t SetProperties(deltarecords.declaration, deltarecords.revision)", "t AddColumns(a)");
  }

  @ParameterizedTest
  @CsvSource({"2, 1, FULL", "2, 0, FULL", "2, 1, TAGS", "v2, 2147483647, FULL"})
  void aNewerOrUnreadableRevisionIsOnlyVerified(String stored, int declared, TableScope scope) {
    assertThat(
            run(syncOver(stored, "@tag k; @revision " + declared, "@scope " + scope), "t")
                .warnings())
        .singleElement()
        .asString()
        .contains("at revision " + stored + " and this declaration at " + declared);
    assertThat(catalog.sent).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 2, FULL", "2, 0, TAGS", "v2, 0, TAGS"})
  void theSameRevisionAndAnotherTeamsTagsAreApplied(String stored, int declared, TableScope scope) {
    assertThat(
            run(syncOver(stored, "@tag k; @revision " + declared, "@scope " + scope), "t")
                .warnings())
        .isEmpty();
    assertThat(catalog.sent).containsExactly("t SetTableTags(k)");
  }

  @Test
  void anOlderDeclarationFailsIfItsColumnIsGone() {
    assertThat(codes(failing(() -> syncOver("2", "gone INT")), "t"))
        .containsExactly("ColumnMissing");
  }

  private SyncReport sync(String... clauses) {
    return catalog.engine().sync(Tables.of(table("t", clauses)));
  }

  @Test
  void aRollbackDoesNotDropWhatANewerReleaseFoundInPlace() {
    sync("@mapped; x INT; @revision 1");
    sync("@mapped; @dropped x; @revision 2");
    catalog.put(
        catalog.find("t").orElseThrow().toBuilder().column(Column.of("x", ScalarType.INT)).build());

    assertThat(run(sync("@mapped; x INT; @revision 3"), "t").changes())
        .singleElement()
        .hasToString("~ deltarecords.revision = '3' (was '2')");
    assertThat(run(sync("@mapped; @dropped x; @revision 2"), "t").warnings())
        .singleElement()
        .asString()
        .contains("verified and not changed");
    assertThat(catalog.find("t").orElseThrow().column("x")).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a INT",
        "@tag k",
        "@comment C.",
        "@property k=v",
        "@check c=id > 0",
        "@key id",
        "@dropped x",
        "@ignoreColumns x",
        "@ignore k",
        "@absent k",
        "@cluster id",
        "s STRUCT<x: INT COMMENT 'X.'>"
      })
  void anyChangeOfTheDeclarationStoresItsRevisionOnce(String change) {
    String start = change.startsWith("s ") ? "s STRUCT<x: INT>" : "";
    sync(start, "@revision 1");
    ObservedTable.Builder byHand = ObservedTable.builderFrom(table("t", change));
    catalog.find("t").orElseThrow().properties().forEach(byHand::property);
    catalog.put(byHand.build());

    assertThat(sync(change, "@revision 2").hasChanges()).isTrue();
    assertThat(sync(change, "@revision 3").hasChanges()).isFalse();
  }

  @Test
  void anUnchangedDeclarationIsNeverWrittenHoweverItIsRespelled() {
    sync("@mapped; a INT; b INT / default 1+1; @check c=a>0; @key id; @revision 1");
    assertThat(
            sync("@property delta.columnMapping.mode=NAME; b INT / default 1 + 1 / was old; a INT; @check c=(A > 0); @key id as other; @revision 2")
                .hasChanges())
        .isFalse();
  }

  @Test
  void aTableOfTheFirstReleaseIsWrittenOnceIfColumnsCanBeDroppedFromIt() {
    catalog.put(observed("id BIGINT / not null; @mapped; @revision 2"));
    assertThat(sync("@mapped; @revision 2").hasChanges()).isFalse();
    assertThat(sync("@mapped; @revision 3").hasChanges()).isTrue();
    assertThat(sync("@mapped; @revision 4").hasChanges()).isFalse();
  }

  @Test
  void anAdoptedTableIsWrittenOnlyIfAColumnCouldBeDroppedFromIt() {
    catalog.put(observed("id BIGINT / not null"));
    assertThat(sync("@revision 1").hasChanges()).isFalse();
    catalog.put(observed("id BIGINT / not null; @mapped"));
    assertThat(sync("@mapped; @revision 1").hasChanges()).isTrue();
    assertThat(sync("@mapped; @revision 2").hasChanges()).isFalse();
  }

  @Test
  void aPlanOfTheFirstReleaseStillAppliesAndStoresNoRevisionThatItDidNotShow() {
    catalog.put(observed("id BIGINT / not null; @mapped; @revision 2"));
    Tables tables = Tables.of(table("t", "@mapped; @revision 3"));
    SavedPlan old = SavedPlan.fromJson("{\"format_version\": 1, \"plan\": []}");

    assertThat(catalog.engine().apply(tables, old).hasChanges()).isFalse();
    assertThat(catalog.sent).isEmpty();
  }
}
