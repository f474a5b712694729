package dev.deltarecords.engine.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.engine.internal.RunWords;
import dev.deltarecords.engine.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Writes every change, table by table. Tables with nothing to show are left out. */
record DiffText(SyncReport report) {
  String render() {
    String tables =
        report.tableRuns().stream()
            .map(this::table)
            .filter(text -> !text.isEmpty())
            .collect(joining("\n\n"));
    return tables.isEmpty() ? "No changes." : tables;
  }

  private String table(TableRun run) {
    ChangeState state = run.changeState(report.dryRun());
    if (state == ChangeState.UNCHANGED
        && !run.hasFailures()
        && run.earlierSqlStatements().isEmpty()) {
      return "";
    }
    List<String> notes = new ArrayList<>();
    run.plan().filter(plan -> plan.observed().isEmpty()).ifPresent(plan -> notes.add("new table"));
    notes.add(RunWords.state(run, state));
    if (!report.dryRun() && run.hasChanges()) {
      notes.add(RunWords.progress(run, false));
    }
    // The heading says it for all the changes, unless they fared differently.
    boolean mixed = state == ChangeState.PARTIALLY_APPLIED;
    List<List<String>> rows = new ArrayList<>();
    String kind = "";
    for (RunWords.Line line : RunWords.lines(run, report.dryRun())) {
      ChangeRecord change = line.change();
      String risk = RunWords.risk(change);
      rows.add(
          List.of(
              change.kind().equals(kind) ? "" : change.kind(),
              change.symbol() + " " + change.subject(),
              change.detail(),
              risk.isEmpty()
                  ? ""
                  : ("! " + risk + " " + bracket(RunWords.consequence(change))).strip(),
              mixed ? bracket(line.fate()) : ""));
      kind = change.kind();
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                Text.visible(run.name().toString()) + "  " + bracket(String.join(", ", notes))));
    lines.addAll(Text.columns("  ", rows));
    if (!run.earlierSqlStatements().isEmpty()) {
      lines.add("  Applied before another writer changed the table:");
      run.earlierSqlStatements().forEach(sql -> lines.addAll(Text.wrap("    ", sql)));
    }
    return String.join("\n", lines);
  }

  static String bracket(String note) {
    return note.isEmpty() ? "" : "(" + note + ")";
  }
}
