package dev.deltarecords.mavenplugin.internal;

import static java.util.Optional.ofNullable;

import dev.deltarecords.commands.internal.Command;
import dev.deltarecords.commands.internal.Declarations;
import dev.deltarecords.commands.internal.Deployment;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
          new Goal<>(DoctorMojo.class, Goal::doctor),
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
    return mojo.resultFile()
        .map(file -> meant(mojo, file.toFile()))
        .map(command::writingResultTo)
        .orElse(command);
  }

  private Command build(CommandMojo mojo) {
    return command.apply(parameters.cast(mojo));
  }

  private static Command plan(PlanMojo given) {
    return Command.plan(
        given.checkData ? deployment(given).withDataChecks() : deployment(given),
        path(given, given.jobs),
        given.allowImpact,
        given.strict,
        given.format,
        given.failOnChanges,
        path(given, given.out));
  }

  private static Command apply(ApplyMojo given) {
    return Command.apply(
        deployment(given),
        path(given, given.jobs),
        given.allowImpact,
        given.strict,
        given.format,
        given.yes,
        path(given, given.plan));
  }

  private static Command verify(VerifyMojo given) {
    return Command.verify(deployment(given), given.format);
  }

  private static Command snapshot(SnapshotMojo given) {
    return Command.snapshot(given.target, given.base(), given.from, path(given, given.snapshot));
  }

  private static Command importTables(ImportMojo given) {
    return Command.importTables(
        given.target,
        given.base(),
        given.from,
        ofNullable(given.path),
        given.packageName,
        meant(given, given.sourceRoot),
        given.force);
  }

  private static Command doctor(DoctorMojo given) {
    return Command.doctor(given.target, given.base(), given.from);
  }

  private static Command diagram(DiagramMojo given) {
    return Command.diagram(
        declarations(given),
        ofNullable(given.diagramFormat),
        path(given, given.diagramJobs),
        given.diagramCatalogs,
        path(given, given.diagram));
  }

  private static Command lineage(LineageMojo given) {
    return Command.lineage(
        given.files.stream().map(file -> meant(given, file)).toList(),
        path(given, given.dir),
        given.lineageFormat,
        path(given, given.lineage),
        given.strict);
  }

  private static Command impact(ImpactMojo given) {
    return Command.impact(
        meant(given, given.jobs),
        given.catalogs,
        ofNullable(given.of),
        given.upstream,
        given.strict,
        ofNullable(given.tag),
        Optional.of(declarations(given)),
        given.impactFormat,
        path(given, given.impact));
  }

  private static Deployment deployment(DeploymentMojo given) {
    Deployment deployment =
        new Deployment(
                declarations(given),
                given.target,
                given.base(),
                given.catalogs,
                given.schemas,
                given.locations)
            .withPrincipals(given.principals);
    return given.withoutGovernance ? deployment.withoutGovernance() : deployment;
  }

  private static Declarations declarations(RecordsMojo given) {
    return new Declarations(
        List.of(Path.of(given.classes)),
        given.classPath.stream().map(Path::of).toList(),
        given.packages);
  }

  private static Optional<Path> path(CommandMojo mojo, @Nullable File file) {
    return ofNullable(file).map(given -> meant(mojo, given));
  }

  /**
   * Maven takes a URL or {@code ~/file} for a relative path, and puts the project's folder first.
   */
  private static Path meant(CommandMojo mojo, File file) {
    Path base = mojo.base().toAbsolutePath();
    Path path = file.toPath();
    Path written = path.startsWith(base) ? base.relativize(path) : path;
    return base.resolve(Command.path(written.toString().replace(File.separatorChar, '/')));
  }
}
