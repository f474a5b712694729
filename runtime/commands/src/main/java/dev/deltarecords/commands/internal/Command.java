package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.diagram.DiagramFormat;
import dev.deltarecords.commands.internal.report.ReportFormat;
import dev.deltarecords.lineage.LineageFormat;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a user can ask for, with its arguments.
 *
 * <p>The factories take the arguments as the user gave them, so that both fronts check them in the
 * same way. A {@code target} is text such as {@code local:DIR}, whose path starts at {@code base}.
 * An empty {@code out} means that the result is printed. Call them inside {@link Front#run}, which
 * puts their errors into words.
 */
public interface Command {
  /** Does the work. */
  Outcome run(Front front);

  /**
   * Shows what {@link #apply} would do.
   *
   * @param jobs a folder of Spark plans, whose columns must not be dropped or renamed
   * @param allowedImpact columns to drop or rename although a job reads them
   * @param out where to save the plan
   */
  static Command plan(
      Deployment deployment,
      Optional<Path> jobs,
      List<String> allowedImpact,
      boolean strict,
      String format,
      boolean failOnChanges,
      Optional<Path> out) {
    ReportFormat chosen = Choices.format(ReportFormat.class, format);
    Command plan =
        front ->
            new PlanCommand(
                    deployment,
                    JobsReview.of(jobs, allowedImpact, strict, front),
                    chosen,
                    failOnChanges,
                    out)
                .run(front);
    return new GuardedCommand(plan, deployment.inputs().and(Inputs.plansIn(jobs)), out);
  }

  /**
   * Changes the tables. The jobs are checked as in {@link #plan}.
   *
   * @param yes whether to go on without asking
   * @param plan a saved plan, which a fresh one must equal
   */
  static Command apply(
      Deployment deployment,
      Optional<Path> jobs,
      List<String> allowedImpact,
      boolean strict,
      String format,
      boolean yes,
      Optional<Path> plan) {
    ReportFormat chosen = Choices.format(ReportFormat.class, format);
    Command apply =
        front ->
            new ApplyCommand(
                    deployment,
                    JobsReview.of(jobs, allowedImpact, strict, front),
                    chosen,
                    yes,
                    plan)
                .run(front);
    Inputs inputs =
        deployment.inputs().and(Inputs.plansIn(jobs)).and(Inputs.files(plan.stream().toList()));
    return new GuardedCommand(apply, inputs, Optional.empty());
  }

  /** Checks that code written against the records can read and write the live tables. */
  static Command verify(Deployment deployment, String format) {
    return new GuardedCommand(
        new VerifyCommand(deployment, Choices.format(ReportFormat.class, format)),
        deployment.inputs(),
        Optional.empty());
  }

  /** Writes the live state of some schemas, each named {@code CATALOG.SCHEMA}. */
  static Command snapshot(String target, Path base, List<String> schemas, Optional<Path> out) {
    Target live = Target.parse(target, base);
    return new GuardedCommand(new SnapshotCommand(live, schemas, out), live.inputs(), out);
  }

  /**
   * Writes records for live tables.
   *
   * @param names each {@code CATALOG.SCHEMA} or {@code CATALOG.SCHEMA.TABLE}
   * @param location where the one named table is, if it is not where its name says
   * @param force whether files that differ may be replaced
   */
  static Command importTables(
      String target,
      Path base,
      List<String> names,
      Optional<String> location,
      String packageName,
      Path sourceRoot,
      boolean force) {
    Target live = Target.parse(target, base);
    return new ImportCommand(
        live,
        names,
        location.map(given -> live.location(given, base)),
        packageName,
        sourceRoot,
        force);
  }

  /** Tries the sign-in and each kind of read on some schemas, each named {@code CATALOG.SCHEMA}. */
  static Command doctor(String target, Path base, List<String> schemas) {
    return new DoctorCommand(Target.parse(target, base), Target.schemas(schemas));
  }

  /**
   * Draws the declared tables and their keys, or writes their data dictionary.
   *
   * @param jobs a folder of Spark plans, for the dictionary
   * @param catalogs each {@code FROM=TO}, for the jobs' tables
   */
  static Command diagram(
      Declarations declarations,
      Optional<String> format,
      Optional<Path> jobs,
      List<String> catalogs,
      Optional<Path> out) {
    return new GuardedCommand(
        new DiagramCommand(
            declarations,
            format.map(name -> Choices.format(DiagramFormat.class, name)),
            jobs,
            catalogs,
            out),
        declarations.inputs().and(Inputs.plansIn(jobs)),
        out);
  }

  /**
   * Writes the column lineage of Spark plans.
   *
   * @param folder has more plans
   * @param strict whether to stop at the first bad file
   */
  static Command lineage(
      List<Path> files, Optional<Path> folder, String format, Optional<Path> out, boolean strict) {
    return new LineageCommand(
        files, folder, Choices.format(LineageFormat.class, format), out, strict);
  }

  /**
   * Says what depends on {@code subject}, or else where values with {@code tag} end up without it.
   *
   * @param catalogs each {@code FROM=TO}, for the jobs' tables
   * @param declarations needed with {@code tag} only
   */
  static Command impact(
      Path jobs,
      List<String> catalogs,
      Optional<String> subject,
      boolean upstream,
      boolean strict,
      Optional<String> tag,
      Optional<Declarations> declarations,
      String format,
      Optional<Path> out) {
    Command impact =
        new ImpactCommand(
            jobs,
            catalogs,
            subject,
            upstream,
            strict,
            tag,
            declarations,
            Choices.format(ImpactCommand.Format.class, format),
            out);
    Inputs records = declarations.map(Declarations::inputs).orElse(Inputs.NONE);
    return new GuardedCommand(impact, Inputs.plansIn(Optional.of(jobs)).and(records), out);
  }

  /** Prints a front's own text, such as its help. */
  static Command print(String text) {
    return front -> {
      front.console().result(text);
      return Outcome.FINE;
    };
  }

  /** Reads a path as the user wrote it. A URL is refused, unless its scheme is {@code file:}. */
  static Path path(String text) {
    return UserFiles.path(text);
  }

  /** Returns a sentence that suggests what a word is a misspelling of, or nothing. */
  static String didYouMean(String word, Collection<String> choices) {
    return Choices.didYouMean(word, choices);
  }

  /** Returns the formats of the command of this name, for help and completion. */
  static List<String> formatsOf(String command) {
    return switch (command) {
      case "plan", "apply", "verify" -> Choices.names(ReportFormat.class);
      case "diagram" -> Choices.names(DiagramFormat.class);
      case "lineage" -> Choices.names(LineageFormat.class);
      case "impact" -> Choices.names(ImpactCommand.Format.class);
      default -> List.of();
    };
  }

  /** Returns this command with its result written to a file instead of printed. */
  default Command writingResultTo(Path file) {
    return front -> {
      UserFiles.requireNoFolder(file);
      return run(front.withConsole(console -> new FileConsole(console, file)));
    };
  }
}
