package dev.deltarecords.commands.internal.report;

import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.internal.render.Line;
import dev.deltarecords.engine.internal.render.ReportText;
import dev.deltarecords.engine.report.SyncReport;
import dev.deltarecords.engine.report.TableRun;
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

  /** Writes the report, ending in a line feed. Only text can have colours. */
  public String render(ReportFormat format, boolean colour) {
    return switch (format) {
      case TEXT -> (colour ? Colours.paint(lines()) : Line.join(lines())) + "\n";
      case JSON -> json();
      case MARKDOWN -> new MarkdownReport(run, sections).render(verdict);
    };
  }

  /** The summary, with the risks and failures, is last, so that it stays on screen. */
  private List<Line> lines() {
    if (verdict.isPresent()) {
      return ReportText.verification(run, verdict.get());
    }
    List<Line> lines = new ArrayList<>(ReportText.diff(run));
    for (Section section : sections) {
      if (!section.lines().isEmpty()) {
        lines.add(Line.BLANK);
        lines.addAll(ReportText.section(section.title(), section.lines()));
      }
    }
    lines.add(Line.BLANK);
    lines.addAll(ReportText.summary(run));
    return lines;
  }

  private String json() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>(run.toMap());
    sections.forEach(section -> map.put(section.key(), section.value()));
    return Json.write(map) + "\n";
  }
}
