package dev.deltarecords.cli.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.engine.internal.RunWords;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.report.ChangeState;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A comment for a pull request: risks and failures in the open, the rest folded, and never too
 * long.
 */
record MarkdownReport(SyncReport run, List<Section> sections) {
  /** GitHub refuses a comment of more than 65,536 characters. */
  private static final int ROOM = 62_000;

  private static final int ROOM_FOR_RISKS = 20_000;
  private static final int ROOM_FOR_FAILURES = 14_000;
  private static final int ROOM_FOR_A_PART = 4_000;
  private static final int MOST_TABLES_UNFOLDED = 10;

  private record Risky(TableName table, RunWords.Line line) {
    Risk risk() {
      return line.change().risk();
    }
  }

  String render(Optional<String> verdict) {
    List<String> blocks = new ArrayList<>();
    blocks.add("### " + verdict.orElseGet(this::headline) + "\n");
    blocks.add(risks());
    blocks.add(remarks("Failures", Report::failures, ROOM_FOR_FAILURES));
    blocks.add(
        remarks(
            "Applied before another writer changed the table",
            TableRun::earlierSqlStatements,
            ROOM_FOR_A_PART));
    blocks.add(remarks("Warnings", TableRun::warnings, ROOM_FOR_A_PART));
    List<String> extras =
        sections.stream()
            .filter(section -> !section.lines().isEmpty())
            .map(MarkdownReport::section)
            .toList();
    if (verdict.isEmpty()) {
      blocks.add(
          changes(
              ROOM
                  - Stream.concat(blocks.stream(), extras.stream())
                      .mapToInt(String::length)
                      .sum()));
    }
    blocks.addAll(extras);
    return blocks.stream().filter(block -> !block.isEmpty()).collect(joining("\n"));
  }

  private String headline() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    states().values().forEach(state -> counts.merge(state, 1, Integer::sum));
    return (run.dryRun() ? "Plan for " : "Sync of ")
        + Text.count(run.tableRuns().size(), "table")
        + counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", ", ": ", ""));
  }

  private Map<TableName, String> states() {
    Map<TableName, ChangeState> changes = run.tableChangeStates();
    Map<TableName, String> states = new LinkedHashMap<>();
    for (TableRun table : run.tableRuns()) {
      states.put(table.name(), RunWords.state(table, requireNonNull(changes.get(table.name()))));
    }
    return states;
  }

  private String risks() {
    List<Risky> risky =
        run.tableRuns().stream()
            .filter(TableRun::hasChanges)
            .flatMap(
                table ->
                    RunWords.lines(table, run.dryRun()).stream()
                        .map(line -> new Risky(table.name(), line)))
            .filter(each -> each.risk() != Risk.SAFE)
            .sorted(Comparator.comparing(Risky::risk).reversed())
            .toList();
    if (risky.isEmpty()) {
      return "";
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    risky.forEach(each -> counts.merge(RunWords.risk(each.line().change()), 1, Integer::sum));
    return (risky.get(0).risk() == Risk.LOSES_DATA ? "> [!CAUTION]" : "> [!WARNING]")
        + "\n> **"
        + Text.count(risky.size(), "risky change")
        + ":** "
        + counts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(joining(", "))
        + "\n>\n"
        + Markdown.first(
            risky.stream().map(MarkdownReport::risk).toList(), ROOM_FOR_RISKS, "risky change");
  }

  private static String risk(Risky risky) {
    ChangeRecord change = risky.line().change();
    return "> - **"
        + RunWords.risk(change)
        + "** "
        + Markdown.code(risky.table().toString())
        + ": "
        + change.kind()
        + " "
        + Markdown.code(change.toString())
        + bracketed(RunWords.consequence(change))
        + bracketed(risky.line().fate())
        + "\n";
  }

  private String remarks(String title, Function<TableRun, List<String>> paragraphs, int room) {
    List<String> parts = new ArrayList<>();
    for (TableRun table : run.tableRuns()) {
      List<String> lines =
          paragraphs.apply(table).stream().flatMap(each -> Text.wrap("", each).stream()).toList();
      if (!lines.isEmpty()) {
        parts.add(
            "\n"
                + Markdown.code(table.name().toString())
                + "\n\n"
                + Markdown.block("text", lines, room / 4));
      }
    }
    return parts.isEmpty() ? "" : "#### " + title + "\n" + Markdown.first(parts, room, "table");
  }

  private String changes(int room) {
    Map<TableName, String> states = states();
    List<TableRun> tables =
        run.tableRuns().stream()
            .filter(table -> table.hasChanges() || !table.rejectedChanges().isEmpty())
            .toList();
    if (tables.isEmpty()) {
      return run.hasFailures() ? "" : "No changes.\n";
    }
    // Every table gets a share, so that one wide table does not crowd out the others.
    int share = Math.max(room / tables.size() - 250, 0);
    String body =
        Markdown.first(
            tables.stream()
                .map(table -> table(table, requireNonNull(states.get(table.name())), share))
                .toList(),
            room,
            "table");
    return tables.size() <= MOST_TABLES_UNFOLDED
        ? body
        : Markdown.folded("Changes to " + Text.count(tables.size(), "table"), body);
  }

  private String table(TableRun table, String state, int room) {
    List<String> lines =
        RunWords.lines(table, run.dryRun()).stream().map(MarkdownReport::change).toList();
    boolean isNew = table.plan().filter(plan -> plan.observed().isEmpty()).isPresent();
    return Markdown.folded(
        "<code>"
            + Markdown.html(table.name().toString())
            + "</code> "
            + (isNew ? "new table" : Text.count(lines.size(), "change"))
            + ", "
            + state,
        Markdown.block("diff", lines, room));
  }

  private static String change(RunWords.Line line) {
    ChangeRecord change = line.change();
    // A diff block colours "!" as a change, and "~" not at all.
    return (change.symbol().replace('~', '!')
                + " "
                + change.kind()
                + ": "
                + change.subject()
                + " "
                + change.detail())
            .stripTrailing()
        + bracketed(RunWords.risk(change))
        + bracketed(line.fate());
  }

  private static String section(Section section) {
    return Markdown.folded(
        Markdown.html(section.title()), Markdown.block("text", section.lines(), ROOM_FOR_A_PART));
  }

  private static String bracketed(String note) {
    return note.isEmpty() ? "" : " (" + note + ")";
  }
}
