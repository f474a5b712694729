package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.cli.internal.report.ReportFormat;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.engine.report.SyncReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Changes the tables. What was shown or saved is binding.
 *
 * @param yes whether to go on without asking
 * @param plan a saved plan, which a fresh one must equal
 */
public record ApplyCommand(
    Deployment deployment,
    List<Review> reviews,
    ReportFormat format,
    boolean yes,
    Optional<Path> plan)
    implements Command {
  @Override
  public Outcome run(Console console) {
    if (deployment.target().isSnapshot()) {
      throw CommandException.usage(
          "A snapshot can only be planned against. Give apply the live target.");
    }
    if (!yes && !console.canAsk()) {
      throw CommandException.usage(
          "There is no terminal to ask on, so nothing was applied. To apply without asking, pass --yes (in Maven, -Ddelta-records.yes).");
    }
    Optional<SavedPlan> saved = plan.map(file -> UserFiles.read(file, SavedPlan::fromJson));
    return deployment.open(
        console,
        reviews,
        (engine, tables) -> {
          Optional<SavedPlan> approved =
              yes ? saved : Optional.of(ask(engine, tables, saved, console));
          return Interruption.deferring(console, () -> write(engine, tables, approved, console));
        });
  }

  private SavedPlan ask(Engine engine, Tables tables, Optional<SavedPlan> saved, Console console) {
    SyncReport preview = engine.plan(tables);
    saved.ifPresent(each -> each.requireSameAs(preview));
    String question =
        "Change "
            + Text.count(preview.plannedSqlStatements().size(), "table")
            + " in "
            + deployment.target()
            + "?";
    if (preview.hasChanges()
        && !console.confirm(Review.report(reviews, engine, tables, preview).text(), question)) {
      throw CommandException.failure("The plan was not approved, so nothing was applied.");
    }
    return SavedPlan.of(preview);
  }

  private Outcome write(
      Engine engine, Tables tables, Optional<SavedPlan> approved, Console console) {
    SyncReport report;
    try {
      report = approved.isPresent() ? engine.apply(tables, approved.get()) : engine.sync(tables);
    } catch (SyncFailedException e) {
      report = e.report();
    }
    // An interrupt has done its work by now, and must not cut the report short.
    Thread.interrupted();
    console.result(Review.report(reviews, engine, tables, report).render(format, console));
    return Outcome.of(report);
  }
}
