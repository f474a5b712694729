package dev.deltarecords.commands.internal;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.commands.internal.Front.Option;
import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.commands.internal.report.Report;
import dev.deltarecords.commands.internal.report.ReportFormat;
import dev.deltarecords.engine.Engine;
import dev.deltarecords.engine.SavedPlan;
import dev.deltarecords.engine.SyncFailedException;
import dev.deltarecords.engine.Tables;
import dev.deltarecords.engine.report.SyncReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Changes the tables. It runs only the plan that was shown or saved, or nothing.
 *
 * @param yes whether to go on without asking
 * @param plan a saved plan, which a fresh one must equal
 */
record ApplyCommand(
    Deployment deployment,
    List<Review> reviews,
    ReportFormat format,
    boolean yes,
    Optional<Path> plan)
    implements Command {
  @Override
  public Outcome run(Front front) {
    Console console = front.console();
    if (deployment.target().isSnapshot()) {
      throw CommandException.usage(
          "A snapshot can only be planned against. Give apply the live target.");
    }
    if (!yes && console.prompt().isEmpty()) {
      throw CommandException.usage(
          "There is no terminal to ask on, so nothing was applied. To apply without asking, pass "
              + front.nameOf(Option.YES)
              + ".");
    }
    Optional<SavedPlan> saved = plan.map(file -> UserFiles.read(file, SavedPlan::fromJson));
    return deployment.open(
        console,
        reviews,
        (engine, tables, reporter) -> {
          Optional<SavedPlan> approved =
              yes
                  ? saved
                  : Optional.of(
                      ask(engine.plan(tables), saved, reporter, console.prompt().orElseThrow()));
          return Interruption.deferring(
              console,
              () -> {
                SyncReport report = write(engine, tables, approved);
                // An interrupt has stopped the sync by now, and must not cut the report short.
                Thread.interrupted();
                console.result(reporter.apply(report).render(format, console.hasColour()));
                return Outcome.of(report);
              });
        });
  }

  private SavedPlan ask(
      SyncReport preview,
      Optional<SavedPlan> saved,
      Function<SyncReport, Report> reporter,
      Console.Prompt prompt) {
    saved.ifPresent(each -> each.requireSameAs(preview));
    String question =
        saved.stream()
                .flatMap(each -> each.warningsFor(preview).stream())
                .map(warning -> warning + "\n")
                .collect(joining())
            + "Change "
            + Report.tablesToChange(preview)
            + " in "
            + deployment.target()
            + "?";
    if (preview.hasChanges()
        && !prompt
            .confirm()
            .test(
                reporter.apply(preview).render(ReportFormat.TEXT, prompt.hasColour()), question)) {
      throw CommandException.failure("The plan was not approved, so nothing was applied.");
    }
    return saved.orElseGet(() -> SavedPlan.of(preview));
  }

  private static SyncReport write(Engine engine, Tables tables, Optional<SavedPlan> approved) {
    try {
      return approved.isPresent() ? engine.apply(tables, approved.get()) : engine.sync(tables);
    } catch (SyncFailedException e) {
      return e.report();
    }
  }
}
