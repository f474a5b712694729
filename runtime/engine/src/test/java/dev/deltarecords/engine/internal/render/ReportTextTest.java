package dev.deltarecords.engine.internal.render;

import static dev.deltarecords.engine.testing.Fixtures.failing;
import static dev.deltarecords.engine.testing.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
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
    SyncReport report = failing(() -> engine.verify(Tables.of(table("t"), table("absent"))));
    assertThat(Line.join(ReportText.verification(report, "Broken")))
        .startsWith("Broken.\n\ndev.s.absent\n  [TableMissing] ")
        .doesNotContain("dev.s.t");
  }

  @Test
  void aSectionKeepsEachEntryOnItsLine() {
    assertThat(Line.join(ReportText.section("Title", List.of("a\nb")))).isEqualTo("Title\n  a\\nb");
  }
}
