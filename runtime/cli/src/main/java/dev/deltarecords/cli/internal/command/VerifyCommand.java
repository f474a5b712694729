package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.cli.internal.report.Report;
import dev.deltarecords.cli.internal.report.ReportFormat;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.report.SyncReport;
import java.util.List;

/** Checks that code written against the records can read and write the live tables. */
public record VerifyCommand(Deployment deployment, ReportFormat format) implements Command {
  @Override
  public Outcome run(Console console) {
    return deployment.open(
        console,
        List.of(),
        (engine, tables) -> {
          deployment.target().noteIfMissing(console);
          SyncReport report;
          try {
            report = engine.verify(tables);
          } catch (SyncFailedException e) {
            report = e.report();
          }
          console.result(Report.ofVerification(report).render(format, console));
          return Outcome.of(report);
        });
  }
}
