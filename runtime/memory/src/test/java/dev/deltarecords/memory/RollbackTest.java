package dev.deltarecords.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.PrimaryKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.table.TableProperties;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import org.junit.jupiter.api.Test;

/**
 * Revision 3 declares a column that is already there. Revision 2, which drops it, must then never
 * do so.
 */
class RollbackTest {
  private static final TableName NAME = TableName.of("dev", "s", "t");
  private static final Column X = Column.of("x", ScalarType.INT);

  private final InMemoryCatalog catalog = new InMemoryCatalog();

  private static DesiredTable.Builder release(int revision) {
    return DesiredTable.builder(NAME)
        .column(Column.of("id", ScalarType.INT))
        .property(TableProperties.COLUMN_MAPPING_MODE, "name")
        .revision(revision);
  }

  private SyncReport sync(DesiredTable.Builder table) {
    return catalog.engine().sync(Tables.of(table.build()));
  }

  private void addXByHand() {
    catalog.put(catalog.table(NAME).orElseThrow().toBuilder().column(X).build());
  }

  private void assertRollbackKeepsX() {
    sync(release(3).column(X));
    assertThat(sync(release(4).column(X)).hasChanges()).isFalse();
    sync(release(2).dropped("x"));
    assertThat(catalog.table(NAME).orElseThrow().columns()).contains(X);
  }

  @Test
  void whenTheRecordChangedUnderOneRevision() {
    sync(release(2).column(X));
    sync(release(2).dropped("x"));
    addXByHand();
    assertRollbackKeepsX();
  }

  @Test
  void whenNoRevisionWasEverStored() {
    sync(release(0).column(X));
    assertRollbackKeepsX();
  }

  @Test
  void whenTheRevisionWasMovedWithoutItsDigest() {
    sync(release(1).column(X));
    catalog.put(
        catalog.table(NAME).orElseThrow().toBuilder()
            .property(TableProperties.REVISION, "2")
            .build());
    assertRollbackKeepsX();
  }

  @Test
  void aTableWhoseKeyFollowsARenameStoresItsRevisionInTheSameSync() {
    TableName before = TableName.of("dev", "s", "before");
    TableName after = TableName.of("dev", "s", "after");
    catalog.engine().sync(Tables.of(parent(before).build(), child(1, before)));
    Tables renamed = Tables.of(parent(after).renamedFrom("before").build(), child(2, after));

    assertThat(catalog.engine().sync(renamed).tableRuns())
        .allMatch(run -> run.warnings().isEmpty());
    assertThat(catalog.table(NAME).orElseThrow().revision()).isEqualTo(2);
    assertThat(catalog.engine().plan(renamed).hasChanges()).isFalse();
  }

  private static DesiredTable.Builder parent(TableName name) {
    return DesiredTable.builder(name).column(X.notNull()).primaryKey(PrimaryKey.of("x"));
  }

  private static DesiredTable child(int revision, TableName parent) {
    return release(revision).foreignKey(ForeignKey.of("id", parent, "x")).build();
  }

  @Test
  void aPlanOfTheFirstReleaseIsNotStaleForLackOfARevision() {
    sync(release(0).column(X));
    SyncReport preview = catalog.engine().plan(Tables.of(release(3).column(X).build()));
    assertThat(preview.hasChanges()).isTrue();
    assertThatCode(
            () ->
                SavedPlan.fromJson("{\"format_version\": 1, \"plan\": []}").requireSameAs(preview))
        .doesNotThrowAnyException();
  }
}
