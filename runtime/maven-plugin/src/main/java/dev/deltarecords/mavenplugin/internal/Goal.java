package dev.deltarecords.mavenplugin.internal;

import static dev.deltarecords.mavenplugin.internal.CommandMojo.path;
import static java.util.Optional.ofNullable;

import dev.deltarecords.commands.internal.Command;
import dev.deltarecords.commands.internal.Declarations;
import dev.deltarecords.commands.internal.Deployment;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Turns a goal's parameters into a command.
 *
 * @param parameters the mojo whose fields Maven fills in
 */
record Goal<T extends CommandMojo>(Class<T> parameters, Function<T, Command> command) {
  static final List<Goal<?>> ALL =
      List.of(
          new Goal<>(PlanMojo.class, Goal::plan),
          new Goal<>(ApplyMojo.class, Goal::apply),
          new Goal<>(VerifyMojo.class, Goal::verify),
          new Goal<>(SnapshotMojo.class, Goal::snapshot),
          new Goal<>(ImportMojo.class, Goal::importTables),
          new Goal<>(DiagramMojo.class, Goal::diagram),
          new Goal<>(LineageMojo.class, Goal::lineage),
          new Goal<>(ImpactMojo.class, Goal::impact));

  static Command commandFor(CommandMojo mojo) {
    Command command =
        ALL.stream()
            .filter(goal -> goal.parameters.isInstance(mojo))
            .findFirst()
            .orElseThrow()
            .build(mojo);
    return mojo.resultFile().map(command::writingResultTo).orElse(command);
  }

  private Command build(CommandMojo mojo) {
    return command.apply(parameters.cast(mojo));
  }

  private static Command plan(PlanMojo given) {
    return Command.plan(
        deployment(given),
        path(given.jobs),
        given.allowImpact,
        given.format,
        given.failOnChanges,
        path(given.out));
  }

  private static Command apply(ApplyMojo given) {
    return Command.apply(
        deployment(given),
        path(given.jobs),
        given.allowImpact,
        given.format,
        given.yes,
        path(given.plan));
  }

  private static Command verify(VerifyMojo given) {
    return Command.verify(deployment(given), given.format);
  }

  private static Command snapshot(SnapshotMojo given) {
    return Command.snapshot(given.target, given.base(), given.from, path(given.snapshot));
  }

  private static Command importTables(ImportMojo given) {
    return Command.importTables(
        given.target,
        given.base(),
        given.from,
        given.packageName,
        given.sourceRoot.toPath(),
        given.force);
  }

  private static Command diagram(DiagramMojo given) {
    return Command.diagram(
        declarations(given), ofNullable(given.diagramFormat), path(given.diagram));
  }

  private static Command lineage(LineageMojo given) {
    return Command.lineage(
        given.files.stream().map(File::toPath).toList(),
        path(given.dir),
        given.lineageFormat,
        path(given.lineage),
        given.strict);
  }

  private static Command impact(ImpactMojo given) {
    return Command.impact(
        given.jobs.toPath(),
        given.catalogs,
        ofNullable(given.of),
        given.upstream,
        ofNullable(given.tag),
        Optional.of(declarations(given)),
        given.impactFormat,
        path(given.impact));
  }

  private static Deployment deployment(DeploymentMojo given) {
    return new Deployment(
        declarations(given),
        given.target,
        given.base(),
        given.catalogs,
        given.schemas,
        given.locations);
  }

  private static Declarations declarations(RecordsMojo given) {
    return new Declarations(
        List.of(Path.of(given.classes)),
        given.classPath.stream().map(Path::of).toList(),
        given.packages);
  }
}
