package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.cli.internal.report.ReportFormat;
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
public record PlanCommand(
    Deployment deployment,
    List<Review> reviews,
    ReportFormat format,
    boolean failOnChanges,
    Optional<Path> out)
    implements Command {
  @Override
  public Outcome run(Console console) {
    out.ifPresent(UserFiles::requireNoFolder);
    List<Review> all = new ArrayList<>(reviews);
    all.add(new UndeclaredTables());
    return deployment.open(
        console,
        all,
        (engine, tables) -> {
          deployment.target().noteIfMissing(console);
          SyncReport plan = engine.plan(tables);
          console.result(Review.report(all, engine, tables, plan).render(format, console));
          out.ifPresent(file -> UserFiles.write(file, SavedPlan.of(plan).toJson() + "\n"));
          return failOnChanges && plan.hasChanges() && !plan.hasFailures()
              ? Outcome.CHANGES_PENDING
              : Outcome.of(plan);
        });
  }
}
