package dev.deltarecords.cli.internal.front;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.cli.internal.command.CommandException;
import dev.deltarecords.cli.internal.command.Outcome;
import dev.deltarecords.cli.internal.console.Console;
import dev.deltarecords.cli.internal.console.Secrets;
import dev.deltarecords.cli.internal.console.StreamConsole;
import dev.deltarecords.domain.internal.Names;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code delta-records} program. */
@CommandLine.Command(
    name = "delta-records",
    description = "Makes Delta tables match their Java records.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  delta-records plan  --classpath target/classes --target local:warehouse",
      "  delta-records apply --classpath target/classes --target local:warehouse",
      "  delta-records plan --help",
      "%nExit status: 0 fine, 1 failed, 2 bad usage, 3 changes pending."
    })
public final class Main {
  /** The commands, in the order of the help. */
  private static final List<Map.Entry<String, Class<?>>> COMMANDS =
      List.of(
          Map.entry("plan", PlanOptions.class),
          Map.entry("apply", ApplyOptions.class),
          Map.entry("verify", VerifyOptions.class),
          Map.entry("snapshot", SnapshotOptions.class),
          Map.entry("import", ImportOptions.class),
          Map.entry("diagram", DiagramOptions.class),
          Map.entry("lineage", LineageOptions.class),
          Map.entry("impact", ImpactOptions.class),
          Map.entry("completion", CompletionOptions.class));

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs one command and exits. */
  public static void main(String[] arguments) {
    System.exit(run(List.of(arguments), StreamConsole.system(), System.getenv()));
  }

  /** Runs one command and returns its exit status. */
  public static int run(List<String> arguments, Console streams, Map<String, String> environment) {
    Secrets secrets = Secrets.in(arguments, environment);
    Console console = secrets.guard(streams);
    try {
      return dispatch(arguments, console).exitStatus();
    } catch (ParameterException e) {
      console.error(complaint(e, secrets));
      return Outcome.BAD_USAGE.exitStatus();
    } catch (RuntimeException e) {
      CommandException worded = CommandException.of(e);
      console.error(worded.getMessage());
      return worded.outcome().exitStatus();
    }
  }

  private static Outcome dispatch(List<String> arguments, Console console) {
    CommandLine parser = parser(arguments.isEmpty() ? "" : arguments.get(0));
    ParseResult parsed = parser.parseArgs(arguments.toArray(String[]::new));
    CommandLine chosen =
        parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : parser;
    if (parser.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      console.result(chosen.getUsageMessage(console.hasColour() ? Ansi.ON : Ansi.OFF));
    } else if (parser.isVersionHelpRequested()) {
      console.result(
          "delta-records "
              + requireNonNullElse(
                  Main.class.getPackage().getImplementationVersion(), "(not packaged)")
              + "\n");
    } else if (parsed.hasSubcommand()) {
      return chosen.<Options>getCommand().command().run(console);
    } else {
      console.note(parser.getUsageMessage(Ansi.OFF).stripTrailing());
      return Outcome.BAD_USAGE;
    }
    return Outcome.FINE;
  }

  /** Returns a parser for one command, which is quicker to build, or else for all of them. */
  static CommandLine parser(String command) {
    boolean known = COMMANDS.stream().anyMatch(entry -> entry.getKey().equals(command));
    CommandLine parser = new CommandLine(new Main());
    for (Map.Entry<String, Class<?>> entry : COMMANDS) {
      if (!known || entry.getKey().equals(command)) {
        CommandLine subcommand = new CommandLine(entry.getValue());
        subcommand.getCommandSpec().usageMessage().sortOptions(false).sortSynopsis(false);
        parser.addSubcommand(entry.getKey(), subcommand);
      }
    }
    return parser.setExpandAtFiles(false);
  }

  private static String complaint(ParameterException e, Secrets secrets) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof UnmatchedArgumentException unmatched) {
      String first = unmatched.getUnmatched().stream().findFirst().orElse("").split("=", 2)[0];
      boolean isOption = first.startsWith("-");
      boolean isCommand = !isOption && e.getCommandLine().getParent() == null;
      Set<String> known =
          isOption
              ? e.getCommandLine().getCommandSpec().optionsMap().keySet()
              : e.getCommandLine().getSubcommands().keySet();
      // The rest is not repeated, nor a stray word beside a secret: it may be a piece of one.
      message =
          isOption || isCommand
              ? "There is no "
                  + (isOption ? "option " : "command ")
                  + first
                  + "."
                  + Names.didYouMean(first, known)
              : "An argument is left over"
                  + (secrets.isEmpty() ? ": " + first : "")
                  + ". Quote a value that has spaces.";
    }
    return message + "\nSee " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.";
  }
}
