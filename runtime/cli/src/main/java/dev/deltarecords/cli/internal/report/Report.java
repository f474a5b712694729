package dev.deltarecords.cli.internal.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.internal.RunWords;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.report.ExecutionFailure;
import dev.deltarecords.engine.report.Failure;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
import dev.deltarecords.engine.report.ValidationFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code plan}, {@code apply} and {@code verify} print. */
public final class Report {
  private final SyncReport run;
  private final List<Section> sections;
  private final Optional<String> verdict;

  private Report(SyncReport run, List<Section> sections, Optional<String> verdict) {
    this.run = run;
    this.sections = List.copyOf(sections);
    this.verdict = verdict;
  }

  /** Returns the report of a plan or a sync. */
  public static Report of(SyncReport run, List<Section> sections) {
    return new Report(run, sections, Optional.empty());
  }

  /** Returns the report of a verification, which has a verdict and no changes. */
  public static Report ofVerification(SyncReport run) {
    long failed = run.tableRuns().stream().filter(TableRun::hasFailures).count();
    String tables = Text.count(run.tableRuns().size(), "table");
    return new Report(
        run,
        List.of(),
        Optional.of(
            failed == 0
                ? "Verified " + tables + ": the records fit"
                : "Verification failed for " + failed + " of " + tables));
  }

  /** Writes the report for a console, ending in a line feed. */
  public String render(ReportFormat format, Console console) {
    return switch (format) {
      case TEXT -> console.hasColour() ? Colours.paint(text()) : text();
      case JSON -> json();
      case MARKDOWN -> new MarkdownReport(run, sections).render(verdict);
    };
  }

  /** Returns plain text. The summary, with the risks and failures, is last: it stays on screen. */
  public String text() {
    List<String> blocks = new ArrayList<>();
    if (verdict.isEmpty()) {
      blocks.add(run.renderDiff());
    }
    for (Section section : sections) {
      if (!section.lines().isEmpty()) {
        blocks.add(
            section.title()
                + section.lines().stream()
                    .map(line -> "\n  " + Text.visible(line))
                    .collect(joining()));
      }
    }
    blocks.add(verdict.map(this::verification).orElseGet(run::render));
    return String.join("\n\n", blocks) + "\n";
  }

  private String verification(String headline) {
    List<String> lines = new ArrayList<>(List.of(headline + "."));
    for (TableRun table : run.tableRuns()) {
      List<String> remarks = new ArrayList<>(failures(table));
      remarks.addAll(table.warnings());
      if (!remarks.isEmpty()) {
        lines.add("\n" + Text.visible(table.name().toString()));
        remarks.forEach(remark -> lines.addAll(Text.wrap("  ", remark)));
      }
    }
    return String.join("\n", lines);
  }

  /** Returns a paragraph for each failure and each of its details. */
  static List<String> failures(TableRun table) {
    List<String> paragraphs = new ArrayList<>();
    for (Failure failure : table.failures()) {
      paragraphs.add("[" + RunWords.code(failure) + "] " + failure.message());
      if (failure instanceof ValidationFailure validation) {
        paragraphs.addAll(validation.details());
      } else if (failure instanceof ExecutionFailure execution) {
        paragraphs.add(execution.sql());
      }
    }
    return paragraphs;
  }

  private String json() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>(run.toMap());
    sections.forEach(section -> map.put(section.key(), section.value()));
    return Json.write(map) + "\n";
  }
}
