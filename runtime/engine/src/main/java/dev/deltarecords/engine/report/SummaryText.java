package dev.deltarecords.engine.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.engine.internal.RunWords;
import dev.deltarecords.engine.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes a line per table, then whatever must not be missed. */
final class SummaryText {
  private final SyncReport report;
  private final List<String> lines = new ArrayList<>();

  SummaryText(SyncReport report) {
    this.report = report;
  }

  String render() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("TABLE", "STATE", "STATEMENTS", "CHANGES")));
    for (TableRun run : report.tableRuns()) {
      String state = RunWords.state(run, run.changeState(report.dryRun()));
      counts.merge(state, 1, Integer::sum);
      rows.add(
          List.of(
              run.name().toString(), state, RunWords.progress(run, report.dryRun()), tally(run)));
    }
    lines.add(
        (report.dryRun() ? "Dry run of " : "Sync of ")
            + Text.count(report.tableRuns().size(), "table")
            + (counts.isEmpty() ? "" : ": ")
            + counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(joining(", ")));
    if (!counts.isEmpty()) {
      lines.add("");
      lines.addAll(Text.columns("  ", rows));
    }
    section("Risky changes", this::risks);
    section(
        "Applied before another writer changed the table",
        run ->
            run.earlierSqlStatements().stream()
                .flatMap(sql -> Text.wrap("    ", sql).stream())
                .toList());
    section(
        "Warnings",
        run ->
            run.warnings().stream()
                .flatMap(warning -> Text.wrap("    ", warning).stream())
                .toList());
    section("Failures", SummaryText::failures);
    return String.join("\n", lines);
  }

  private static String tally(TableRun run) {
    if (run.plan().filter(plan -> plan.observed().isEmpty()).isPresent()) {
      return "new table";
    }
    List<ChangeRecord> changes = run.hasChanges() ? run.changes() : run.rejectedChanges();
    Map<String, Integer> bySymbol = new LinkedHashMap<>();
    for (String symbol : List.of("+", "~", "-")) {
      changes.stream()
          .filter(change -> change.symbol().equals(symbol))
          .forEach(change -> bySymbol.merge(symbol, 1, Integer::sum));
    }
    return bySymbol.entrySet().stream()
        .map(count -> count.getKey() + count.getValue())
        .collect(joining(" "));
  }

  private List<String> risks(TableRun run) {
    if (!run.hasChanges()) {
      return List.of();
    }
    return Text.columns(
        "    ",
        RunWords.lines(run, report.dryRun()).stream()
            .filter(line -> line.change().risk() != Risk.SAFE)
            .sorted(Comparator.comparing((RunWords.Line line) -> line.change().risk()).reversed())
            .map(
                line ->
                    List.of(
                        RunWords.risk(line.change()),
                        line.change().toString(),
                        DiffText.bracket(RunWords.consequence(line.change())),
                        DiffText.bracket(line.fate())))
            .toList());
  }

  private static List<String> failures(TableRun run) {
    List<String> lines = new ArrayList<>();
    for (Failure failure : run.failures()) {
      lines.addAll(Text.wrap("    ", "[" + RunWords.code(failure) + "] " + failure.message()));
      if (failure instanceof ValidationFailure validation) {
        validation.details().forEach(detail -> lines.addAll(Text.wrap("        ", detail)));
      } else if (failure instanceof ExecutionFailure execution) {
        lines.addAll(Text.wrap("        ", Diagnostics.excerpt(execution.sql())));
      }
    }
    return lines;
  }

  private void section(String title, Function<TableRun, List<String>> content) {
    boolean first = true;
    for (TableRun run : report.tableRuns()) {
      List<String> body = content.apply(run);
      if (!body.isEmpty()) {
        if (first) {
          lines.addAll(List.of("", title));
          first = false;
        }
        lines.add("  " + Text.visible(run.name().toString()));
        lines.addAll(body);
      }
    }
  }
}
