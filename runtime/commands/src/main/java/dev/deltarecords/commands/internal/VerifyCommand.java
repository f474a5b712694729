package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.report.Report;
import dev.deltarecords.commands.internal.report.ReportFormat;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.report.SyncReport;
import java.util.List;

/** Checks that code written against the records can read and write the live tables. */
record VerifyCommand(Deployment deployment, ReportFormat format) implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    return deployment.open(
        console,
        List.of(),
        (engine, tables, reporter) -> {
          deployment.target().noteIfMissing(console);
          SyncReport report;
          try {
            report = engine.verify(tables);
          } catch (SyncFailedException e) {
            report = e.report();
          }
          console.result(Report.ofVerification(report).render(format, console.hasColour()));
          return Outcome.of(report);
        });
  }
}
