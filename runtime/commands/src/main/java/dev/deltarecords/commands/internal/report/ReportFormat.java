package dev.deltarecords.commands.internal.report;

/** How a report is written. */
public enum ReportFormat {
  TEXT,
  JSON,
  MARKDOWN
}
