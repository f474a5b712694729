package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.report.ReportFormat;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.report.SyncReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Shows what {@code apply} would do.
 *
 * @param out where to save the plan
 */
record PlanCommand(
    Deployment deployment,
    List<Review> reviews,
    ReportFormat format,
    boolean failOnChanges,
    Optional<Path> out)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    out.ifPresent(UserFiles::requireNoFolder);
    List<Review> all = new ArrayList<>(reviews);
    all.add(new UndeclaredTables());
    return deployment.open(
        console,
        all,
        (engine, tables, reporter) -> {
          deployment.target().noteIfMissing(console);
          SyncReport plan = engine.plan(tables);
          console.result(reporter.apply(plan).render(format, console.hasColour()));
          out.ifPresent(file -> UserFiles.write(file, SavedPlan.of(plan).toJson() + "\n"));
          return failOnChanges && plan.hasChanges() && !plan.hasFailures()
              ? Outcome.CHANGES_PENDING
              : Outcome.of(plan);
        });
  }
}
