package dev.deltarecords.engine;

import static dev.deltarecords.domain.testing.Notation.observed;
import static dev.deltarecords.engine.testing.Fixtures.codes;
import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.run;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.table.TableScope;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.testing.FakeCatalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        .containsExactly("t SetProperties(deltarecords.revision)", "t AddColumns(a)");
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
}
