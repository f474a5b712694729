package dev.deltarecords.cli.internal.front;

import static java.util.Optional.ofNullable;

import dev.deltarecords.commands.internal.Command;
import dev.deltarecords.commands.internal.Declarations;
import dev.deltarecords.commands.internal.Deployment;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.AutoComplete;

/**
 * One subcommand of {@code delta-records}, such as {@code plan}.
 *
 * @param options the class whose fields picocli fills in
 * @param command turns the filled-in options into the command
 */
record Subcommand<T>(String name, Class<T> options, Function<T, Command> command) {
  private static final Path WORKING_FOLDER = Path.of("");

  /** All of them, in the order of the help. */
  static final List<Subcommand<?>> ALL =
      List.of(
          new Subcommand<>("plan", PlanOptions.class, Subcommand::plan),
          new Subcommand<>("apply", ApplyOptions.class, Subcommand::apply),
          new Subcommand<>("verify", VerifyOptions.class, Subcommand::verify),
          new Subcommand<>("snapshot", SnapshotOptions.class, Subcommand::snapshot),
          new Subcommand<>("import", ImportOptions.class, Subcommand::importTables),
          new Subcommand<>("doctor", DoctorOptions.class, Subcommand::doctor),
          new Subcommand<>("diagram", DiagramOptions.class, Subcommand::diagram),
          new Subcommand<>("lineage", LineageOptions.class, Subcommand::lineage),
          new Subcommand<>("impact", ImpactOptions.class, Subcommand::impact),
          new Subcommand<>("completion", CompletionOptions.class, none -> completion()));

  static Optional<Subcommand<?>> named(String name) {
    return ALL.stream().filter(each -> each.name.equals(name)).findFirst();
  }

  static List<String> formatsOf(String name) {
    return Command.formatsOf(name);
  }

  Command commandFor(Object given) {
    return command.apply(options.cast(given));
  }

  private static Command plan(PlanOptions given) {
    return Command.plan(
        given.checkData ? deployment(given.shared).withDataChecks() : deployment(given.shared),
        ofNullable(given.reviews.jobs),
        given.reviews.allowed,
        given.reviews.strict,
        given.shared.format,
        given.failOnChanges,
        ofNullable(given.out));
  }

  private static Command apply(ApplyOptions given) {
    return Command.apply(
        deployment(given.shared),
        ofNullable(given.reviews.jobs),
        given.reviews.allowed,
        given.reviews.strict,
        given.shared.format,
        given.yes,
        ofNullable(given.plan));
  }

  private static Command verify(VerifyOptions given) {
    return Command.verify(deployment(given.shared), given.shared.format);
  }

  private static Command snapshot(SnapshotOptions given) {
    return Command.snapshot(
        given.target.text, WORKING_FOLDER, given.schemas, ofNullable(given.out));
  }

  private static Command importTables(ImportOptions given) {
    return Command.importTables(
        given.target.text,
        WORKING_FOLDER,
        given.names,
        ofNullable(given.path),
        given.packageName,
        given.out,
        given.force);
  }

  private static Command doctor(DoctorOptions given) {
    return Command.doctor(given.target.text, WORKING_FOLDER, given.schemas);
  }

  private static Command diagram(DiagramOptions given) {
    return Command.diagram(
        declarations(given.declarations),
        ofNullable(given.format),
        ofNullable(given.jobs),
        given.catalogs,
        ofNullable(given.out));
  }

  private static Command lineage(LineageOptions given) {
    return Command.lineage(
        given.files.stream().map(Command::path).toList(),
        ofNullable(given.folder),
        given.format,
        ofNullable(given.out),
        given.strict);
  }

  private static Command impact(ImpactOptions given) {
    return Command.impact(
        given.jobs,
        given.catalogs,
        ofNullable(given.subject),
        given.upstream,
        given.strict,
        ofNullable(given.tag),
        ofNullable(given.classPath).map(path -> Declarations.onClassPath(path, given.packages)),
        given.format,
        ofNullable(given.out));
  }

  private static Command completion() {
    return Command.print(AutoComplete.bash("delta-records", Main.parser("")));
  }

  private static Deployment deployment(DeploymentOptions given) {
    Deployment deployment =
        new Deployment(
                declarations(given.declarations),
                given.target.text,
                WORKING_FOLDER,
                given.catalogs,
                given.schemas,
                given.locations)
            .withPrincipals(given.principals);
    return given.withoutGovernance ? deployment.withoutGovernance() : deployment;
  }

  private static Declarations declarations(DeclarationOptions given) {
    return Declarations.onClassPath(given.classPath, given.packages);
  }
}
