package dev.deltarecords.commands.internal.report;

import dev.deltarecords.commands.internal.console.Words;
import dev.deltarecords.engine.internal.Json;
import dev.deltarecords.engine.report.SyncReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code plan}, {@code apply} and {@code verify} print. */
public final class Report {
  private final SyncReport run;
  private final List<Section> sections;
  private final boolean verification;

  private Report(SyncReport run, List<Section> sections, boolean verification) {
    this.run = run;
    this.sections = List.copyOf(sections);
    this.verification = verification;
  }

  /** Returns the report of a plan or a sync. */
  public static Report of(SyncReport run, List<Section> sections) {
    return new Report(run, sections, false);
  }

  /** Returns the report of a verification, which has a verdict and no changes. */
  public static Report ofVerification(SyncReport run) {
    return new Report(run, List.of(), true);
  }

  /** Writes the report, ending in a line feed. Only text can have colours. */
  public String render(ReportFormat format, boolean colour) {
    return switch (format) {
      case TEXT -> new TextReport(run, sections).render(verification, colour);
      case JSON -> json();
      case MARKDOWN -> new MarkdownReport(run, sections).render(verification);
    };
  }

  private String json() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>(run.toMap());
    sections.forEach(section -> map.put(section.key(), section.value()));
    return Json.write(map) + "\n";
  }

  /** Counts the tables that a plan changes, as in "3 tables". */
  public static String tablesToChange(SyncReport plan) {
    long schemas =
        plan.schemaRuns().stream().filter(run -> !run.plannedSqlStatements().isEmpty()).count();
    return Words.count(plan.plannedSqlStatements().size(), "table")
        + (schemas == 0 ? "" : " and " + Words.count(schemas, "schema"));
  }
}
