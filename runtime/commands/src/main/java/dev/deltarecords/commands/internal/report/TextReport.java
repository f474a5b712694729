package dev.deltarecords.commands.internal.report;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.console.Colour;
import dev.deltarecords.engine.internal.render.Line;
import dev.deltarecords.engine.internal.render.ReportText;
import dev.deltarecords.engine.report.SyncReport;
import java.util.ArrayList;
import java.util.List;

/** A report for a terminal, plain or coloured. */
record TextReport(SyncReport run, List<Section> sections) {
  String render(boolean verification, boolean colour) {
    List<Line> lines = verification ? ReportText.verification(run) : lines();
    return (colour
            ? lines.stream().map(line -> line.margin() + paint(line)).collect(joining("\n"))
            : Line.join(lines))
        + "\n";
  }

  /** The summary, with the risks and failures, is last, so that it stays on screen. */
  private List<Line> lines() {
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

  private static String paint(Line line) {
    return switch (line.style()) {
      case PLAIN -> line.text();
      case HEADING -> Colour.BOLD.paint(line.text());
      case ALARM -> Colour.BOLD_RED.paint(line.text());
      case ADDED -> Colour.GREEN.paint(line.text());
      case CHANGED -> Colour.YELLOW.paint(line.text());
      case REMOVED -> Colour.RED.paint(line.text());
    };
  }
}
