package dev.deltarecords.engine.internal.render;

import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.testing.FakeCatalog;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The styles and parts that only the commands use, and that {@code SyncReport} does not show. */
class ReportTextTest {
  private final Engine engine =
      new FakeCatalog().holding(table("t", "@tag gone; fax INT; @mapped")).engine();

  @Test
  void aChangeIsStyledByItsRiskOrElseItsOperation() {
    assertThat(
            ReportText.diff(
                engine.plan(Tables.of(table("t", "a INT; @dropped fax; @comment New.; @mapped")))))
        .map(line -> line.style() + " " + line.margin().strip())
        .containsExactly("HEADING ", "REMOVED tags", "ADDED columns", "ALARM ", "CHANGED comments");
  }

  @Test
  void aVerificationListsOnlyTheTablesWithRemarks() {
    assertThatThrownBy(() -> engine.verify(Tables.of(table("t"), table("absent"))))
        .hasMessageStartingWith(
            "Verification failed for 1 of 2 tables.\n\ndev.s.absent\n  [TableMissing] ")
        .hasMessageNotContaining("dev.s.t");
  }

  @Test
  void aSectionKeepsEachEntryOnItsLine() {
    assertThat(Line.join(ReportText.section("Title", List.of("a\nb")))).isEqualTo("Title\n  a\\nb");
  }
}
