package dev.deltarecords.engine.internal.render;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.internal.render.Line.Style;
import dev.deltarecords.engine.report.SyncReport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The parts of a text report, as lines. */
public final class ReportText {
  private ReportText() {}

  /** Returns every change, table by table. */
  public static List<Line> diff(SyncReport report) {
    return DiffText.of(report);
  }

  /** Returns a line per table, then the risky changes, warnings and failures. */
  public static List<Line> summary(SyncReport report) {
    return SummaryText.of(report);
  }

  /** Returns the verdict of a verification, then each table's failures and warnings. */
  public static List<Line> verification(SyncReport report) {
    List<TableOutcome> tables = TableOutcome.of(report);
    List<Line> lines =
        new ArrayList<>(List.of(Line.of(Style.HEADING, TableOutcome.verdict(tables) + ".")));
    for (TableOutcome table : tables) {
      List<String> remarks = new ArrayList<>(table.failureParagraphs());
      remarks.addAll(table.run().warnings());
      if (!remarks.isEmpty()) {
        lines.add(Line.BLANK);
        lines.add(Line.of(Style.HEADING, Text.visible(table.name())));
        lines.addAll(Line.wrap("  ", remarks));
      }
    }
    return lines;
  }

  /** Returns a title with indented lines under it. */
  public static List<Line> section(String title, List<String> body) {
    return Stream.concat(
            Stream.of(Line.of(Style.HEADING, title)),
            body.stream().map(text -> Line.of(Style.PLAIN, "  " + Text.visible(text))))
        .toList();
  }
}
