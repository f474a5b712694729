package dev.deltarecords.commands.internal.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.domain.plan.ChangeRecord;
import dev.deltarecords.domain.plan.Risk;
import dev.deltarecords.engine.internal.render.TableOutcome;
import dev.deltarecords.engine.report.SyncReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A comment for a pull request. Risks and failures are always visible, the rest is folded, and the
 * whole is cut to fit GitHub's limit.
 */
record MarkdownReport(
    List<TableOutcome> tables, List<String> schemas, boolean dryRun, List<Section> sections) {
  /** GitHub refuses a comment of more than 65,536 characters. */
  private static final int ROOM = 62_000;

  private static final int ROOM_FOR_RISKS = 20_000;
  private static final int ROOM_FOR_FAILURES = 14_000;
  private static final int ROOM_FOR_A_PART = 4_000;
  private static final int MOST_TABLES_UNFOLDED = 10;

  private record Risky(String table, TableOutcome.ChangeLine line) {
    Risk risk() {
      return line.change().risk();
    }
  }

  MarkdownReport(SyncReport run, List<Section> sections) {
    this(TableOutcome.of(run), TableOutcome.schemas(run), run.dryRun(), sections);
  }

  String render(boolean verification) {
    List<String> blocks = new ArrayList<>();
    blocks.add("### " + (verification ? TableOutcome.verdict(tables) : headline()) + "\n");
    blocks.add(risks());
    if (!schemas.isEmpty()) {
      blocks.add(
          "#### Schemas\n\n"
              + Markdown.block(
                  "text",
                  schemas.stream().flatMap(each -> Words.wrap("", each).stream()).toList(),
                  ROOM_FOR_A_PART));
    }
    blocks.add(remarks("Failures", TableOutcome::failureParagraphs, ROOM_FOR_FAILURES));
    blocks.add(
        remarks(
            "Applied before another writer changed the table",
            table -> table.run().earlierSqlStatements(),
            ROOM_FOR_A_PART));
    blocks.add(remarks("Data checks", TableOutcome::dataChecks, ROOM_FOR_A_PART));
    Set<String> shown = new HashSet<>();
    blocks.add(
        remarks(
            "Warnings",
            table -> table.run().warnings().stream().filter(shown::add).toList(),
            ROOM_FOR_A_PART));
    List<String> extras =
        sections.stream()
            .filter(section -> !section.lines().isEmpty())
            .map(MarkdownReport::section)
            .toList();
    if (!verification) {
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
    return (dryRun ? "Plan for " : "Sync of ") + TableOutcome.tally(tables);
  }

  private String risks() {
    List<Risky> risky =
        tables.stream()
            .flatMap(table -> table.risks().stream().map(line -> new Risky(table.name(), line)))
            .sorted(Comparator.comparing(Risky::risk).reversed())
            .toList();
    if (risky.isEmpty()) {
      return "";
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    risky.forEach(each -> counts.merge(each.line().risk(), 1, Integer::sum));
    return (risky.get(0).risk() == Risk.LOSES_DATA ? "> [!CAUTION]" : "> [!WARNING]")
        + "\n> **"
        + Words.count(risky.size(), "risky change")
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
        + risky.line().risk()
        + "** "
        + Markdown.code(risky.table())
        + ": "
        + change.kind()
        + " "
        + Markdown.code(change.toString())
        + bracketed(risky.line().consequence())
        + bracketed(risky.line().fate())
        + "\n";
  }

  private String remarks(String title, Function<TableOutcome, List<String>> paragraphs, int room) {
    List<String> parts = new ArrayList<>();
    for (TableOutcome table : tables) {
      List<String> lines =
          paragraphs.apply(table).stream().flatMap(each -> Words.wrap("", each).stream()).toList();
      if (!lines.isEmpty()) {
        parts.add(
            "\n" + Markdown.code(table.name()) + "\n\n" + Markdown.block("text", lines, room / 4));
      }
    }
    return parts.isEmpty() ? "" : "#### " + title + "\n" + Markdown.first(parts, room, "table");
  }

  private String changes(int room) {
    List<TableOutcome> changed =
        tables.stream()
            .filter(table -> table.run().hasChanges() || !table.changes().isEmpty())
            .toList();
    if (changed.isEmpty()) {
      return schemas.isEmpty() && tables.stream().allMatch(table -> table.failures().isEmpty())
          ? "No changes.\n"
          : "";
    }
    // Every table gets a share, so that one wide table does not crowd out the others.
    int share = Math.max(room / changed.size() - 250, 0);
    String body =
        Markdown.first(changed.stream().map(table -> table(table, share)).toList(), room, "table");
    return changed.size() <= MOST_TABLES_UNFOLDED
        ? body
        : Markdown.folded("Changes to " + Words.count(changed.size(), "table"), body);
  }

  private static String table(TableOutcome table, int room) {
    List<String> lines = table.changes().stream().map(MarkdownReport::change).toList();

    return Markdown.folded(
        "<code>"
            + Markdown.html(table.name())
            + "</code> "
            + (table.isNew() ? "new table" : Words.count(lines.size(), "change"))
            + ", "
            + table.state(),
        Markdown.block("diff", lines, room));
  }

  private static String change(TableOutcome.ChangeLine line) {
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
        + bracketed(line.risk())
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
