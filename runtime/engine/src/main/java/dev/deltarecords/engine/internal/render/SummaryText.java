package dev.deltarecords.engine.internal.render;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.internal.render.Line.Style;
import dev.deltarecords.engine.internal.render.TableOutcome.FailureText;
import dev.deltarecords.engine.report.SyncReport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Lists each table on one line, then the risky changes, warnings and failures. */
final class SummaryText {
  private static final String INDENT = "    ";

  private final List<TableOutcome> tables;
  private final List<Line> lines = new ArrayList<>();

  private SummaryText(List<TableOutcome> tables) {
    this.tables = tables;
  }

  static List<Line> of(SyncReport report) {
    SummaryText summary = new SummaryText(TableOutcome.of(report));
    summary.overview(report.dryRun() ? "Dry run of " : "Sync of ");
    List<String> schemas = TableOutcome.schemas(report);
    if (!schemas.isEmpty()) {
      summary.lines.addAll(List.of(Line.BLANK, Line.of(Style.HEADING, "Schemas")));
      summary.lines.addAll(Line.wrap("  ", schemas));
    }
    summary.section(Style.HEADING, "Data checks", table -> Line.wrap(INDENT, table.dataChecks()));
    summary.section(Style.ALARM, "Risky changes", SummaryText::risks);
    summary.section(
        Style.HEADING,
        "Applied before another writer changed the table",
        table -> Line.wrap(INDENT, table.run().earlierSqlStatements()));
    // A warning about the run as a whole is on every table, and is shown once.
    Set<String> shown = new HashSet<>();
    summary.section(
        Style.HEADING,
        "Warnings",
        table -> Line.wrap(INDENT, table.run().warnings().stream().filter(shown::add).toList()));
    summary.section(Style.ALARM, "Failures", SummaryText::failures);
    return summary.lines;
  }

  private void overview(String title) {
    lines.add(Line.of(Style.HEADING, title + TableOutcome.tally(tables)));
    if (!tables.isEmpty()) {
      List<List<String>> rows =
          new ArrayList<>(List.of(List.of("TABLE", "STATE", "STATEMENTS", "CHANGES")));
      tables.forEach(
          table -> rows.add(List.of(table.name(), table.state(), table.progress(), counts(table))));
      lines.add(Line.BLANK);
      lines.addAll(Line.all(Style.PLAIN, Text.columns("  ", rows)));
    }
  }

  private static String counts(TableOutcome table) {
    if (table.isNew()) {
      return "new table";
    }
    Map<String, Integer> bySymbol = new LinkedHashMap<>();
    for (String symbol : List.of("+", "~", "-")) {
      table.changes().stream()
          .filter(line -> line.change().symbol().equals(symbol))
          .forEach(line -> bySymbol.merge(symbol, 1, Integer::sum));
    }
    return bySymbol.entrySet().stream()
        .map(count -> count.getKey() + count.getValue())
        .collect(joining(" "));
  }

  private static List<Line> risks(TableOutcome table) {
    List<List<String>> rows =
        table.risks().stream()
            .map(
                line ->
                    List.of(
                        line.risk(),
                        line.change().toString(),
                        DiffText.bracket(line.consequence()),
                        DiffText.bracket(line.fate())))
            .toList();
    return Line.all(Style.ALARM, Text.columns(INDENT, rows));
  }

  private static List<Line> failures(TableOutcome table) {
    List<Line> lines = new ArrayList<>();
    for (FailureText failure : table.failures()) {
      lines.addAll(Line.wrap(INDENT, List.of(failure.headline())));
      lines.addAll(Line.wrap(INDENT + INDENT, failure.details()));
      lines.addAll(
          Line.wrap(INDENT + INDENT, failure.statement().map(Text::excerpt).stream().toList()));
    }
    return lines;
  }

  private void section(Style style, String title, Function<TableOutcome, List<Line>> content) {
    boolean first = true;
    for (TableOutcome table : tables) {
      List<Line> body = content.apply(table);
      if (!body.isEmpty()) {
        if (first) {
          lines.addAll(List.of(Line.BLANK, Line.of(style, title)));
          first = false;
        }
        lines.add(Line.of(Style.PLAIN, "  " + Text.visible(table.name())));
        lines.addAll(body);
      }
    }
  }
}
