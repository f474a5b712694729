package dev.deltarecords.engine.internal.render;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.internal.render.Line.Style;
import dev.deltarecords.engine.internal.render.TableOutcome.ChangeLine;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SchemaRun;
import dev.deltarecords.engine.report.SyncReport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lists every change, table by table. Tables with nothing to show are left out. */
final class DiffText {
  private static final String INDENT = "  ";

  private DiffText() {}

  static List<Line> of(SyncReport report) {
    List<Line> lines = new ArrayList<>();
    for (SchemaRun schema : report.schemaRuns()) {
      if (!schema.plannedSqlStatements().isEmpty()) {
        lines.add(Line.of(Style.HEADING, Text.visible(TableOutcome.headline(schema))));
      }
    }
    for (TableOutcome table : TableOutcome.of(report)) {
      List<String> earlier = table.run().earlierSqlStatements();
      if (table.changeState() == ChangeState.UNCHANGED
          && table.failures().isEmpty()
          && earlier.isEmpty()) {
        continue;
      }
      if (!lines.isEmpty()) {
        lines.add(Line.BLANK);
      }
      lines.add(heading(table, report.dryRun()));
      lines.addAll(changes(table));
      if (!earlier.isEmpty()) {
        lines.add(Line.of(Style.PLAIN, "  Applied before another writer changed the table:"));
        lines.addAll(Line.wrap("    ", earlier));
      }
    }
    return lines.isEmpty() ? List.of(Line.of(Style.HEADING, "No changes.")) : lines;
  }

  private static Line heading(TableOutcome table, boolean dryRun) {
    List<String> notes = new ArrayList<>();
    if (table.isNew()) {
      notes.add("new table");
    }
    notes.add(table.state());
    if (!dryRun && table.run().hasChanges()) {
      notes.add(table.progress());
    }
    return Line.of(
        Style.HEADING, Text.visible(table.name()) + "  " + bracket(String.join(", ", notes)));
  }

  private static List<Line> changes(TableOutcome table) {
    // The heading gives the fate of all the changes, unless only some were applied.
    boolean mixed = table.changeState() == ChangeState.PARTIALLY_APPLIED;
    List<List<String>> rows = new ArrayList<>();
    String kind = "";
    for (ChangeLine line : table.changes()) {
      ChangeRecord change = line.change();
      rows.add(
          List.of(
              change.kind().equals(kind) ? "" : change.kind(),
              change.symbol() + " " + change.subject(),
              change.detail(),
              line.isRisky()
                  ? ("! " + line.risk() + " " + bracket(line.consequence())).strip()
                  : "",
              mixed ? bracket(line.fate()) : ""));
      kind = change.kind();
    }
    List<List<String>> aligned = Text.align(rows);
    return IntStream.range(0, rows.size())
        .mapToObj(i -> line(table.changes().get(i), aligned.get(i)))
        .toList();
  }

  private static Line line(ChangeLine line, List<String> cells) {
    String margin = INDENT + cells.get(0);
    String text = String.join("", cells.subList(1, cells.size())).stripTrailing();
    if (line.isRisky()) {
      return Line.of(Style.ALARM, margin + text);
    }
    return new Line(
        margin,
        text,
        switch (line.change().operation()) {
          case "add" -> Style.ADDED;
          case "remove" -> Style.REMOVED;
          default -> Style.CHANGED;
        });
  }

  static String bracket(String note) {
    return note.isEmpty() ? "" : "(" + note + ")";
  }
}
