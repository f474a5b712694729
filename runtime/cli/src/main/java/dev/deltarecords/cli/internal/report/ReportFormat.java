package dev.deltarecords.cli.internal.report;

/** How a report is written. */
public enum ReportFormat {
  TEXT,
  JSON,
  MARKDOWN
}
