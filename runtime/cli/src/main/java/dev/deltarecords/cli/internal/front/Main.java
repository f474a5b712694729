package dev.deltarecords.cli.internal.front;

import static java.util.Objects.requireNonNullElse;

import dev.deltarecords.commands.internal.Command;
import dev.deltarecords.commands.internal.Front;
import dev.deltarecords.commands.internal.Outcome;
import dev.deltarecords.commands.internal.console.StreamConsole;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;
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
  /** Set by the launcher to the numbers of the standard streams that are terminals. */
  private static final String TERMINALS = "deltarecords.terminals";

  private static final String DEBUG = "--debug";
  private static final int BAD_USAGE = Outcome.BAD_USAGE.exitStatus();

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

  @Option(
      names = DEBUG,
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  boolean debug;

  static {
    // Otherwise picocli spends time on looking for Groovy, and for types that no option has.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.*");
  }

  private Main() {}

  /** Runs one command on this process's streams, and returns its exit status. */
  public static int run(List<String> arguments) {
    // The launcher names the logging provider, which the Databricks driver's own copy of SLF4J must
    // not see.
    LoggerFactory.getILoggerFactory();
    System.clearProperty(LoggerFactory.PROVIDER_PROPERTY_KEY);
    Optional<String> terminals = Optional.ofNullable(System.getProperty(TERMINALS));
    // System.out swallows write errors, such as a full disk.
    StreamConsole console =
        StreamConsole.ofProcess(new FileOutputStream(FileDescriptor.out), terminals);
    if (!terminals.orElse("").matches("[012]*")) {
      console.error(
          "The property "
              + TERMINALS
              + " may hold only the digits 0, 1 and 2. Remove it, since the launcher sets it.");
      return BAD_USAGE;
    }
    return run(arguments, console, System.getenv());
  }

  /** Runs one command and returns its exit status. */
  public static int run(
      List<String> arguments, StreamConsole streams, Map<String, String> environment) {
    Front front =
        new Front(streams, Main::nameOf, arguments, environment, arguments.contains(DEBUG));
    CommandLine parser = parser(arguments.isEmpty() ? "" : arguments.get(0));
    ParseResult parsed;
    try {
      parsed = parser.parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException e) {
      front.console().error(complaint(e, front.hasSecrets()));
      return BAD_USAGE;
    }
    if (!parsed.hasSubcommand()
        && !parsed.isUsageHelpRequested()
        && !parsed.isVersionHelpRequested()) {
      streams.note(parser.getUsageMessage(Ansi.OFF).stripTrailing());
      return BAD_USAGE;
    }
    Front.Result result =
        front.run(() -> command(parsed, streams.hasColour() ? Ansi.ON : Ansi.OFF));
    result.error().ifPresent(streams::error);
    return result.outcome().exitStatus();
  }

  private static Command command(ParseResult parsed, Ansi colours) {
    CommandLine chosen =
        (parsed.hasSubcommand() ? parsed.subcommand() : parsed).commandSpec().commandLine();
    if (parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      return Command.print(chosen.getUsageMessage(colours));
    }
    if (parsed.isVersionHelpRequested()) {
      String version = Main.class.getPackage().getImplementationVersion();
      return Command.print("delta-records " + requireNonNullElse(version, "(not packaged)") + "\n");
    }
    return Subcommand.named(chosen.getCommandName()).orElseThrow().commandFor(chosen.getCommand());
  }

  private static String nameOf(Front.Option option) {
    return switch (option) {
      case YES -> "--yes";
      case FORCE -> "--force";
      case JOBS -> "--jobs";
      case ALLOW_IMPACT -> "--allow-impact ";
      case SUBJECT -> "CATALOG.SCHEMA.TABLE[.COLUMN]";
      case TAG -> "--tag";
      case CLASS_PATH -> "--classpath";
      case DIR -> "--dir";
      case DEBUG -> DEBUG;
    };
  }

  /** Returns a parser for one command, which is quicker to build, or else for all of them. */
  static CommandLine parser(String command) {
    CommandLine parser = new CommandLine(new Main());
    for (Subcommand<?> each :
        Subcommand.named(command).<List<Subcommand<?>>>map(List::of).orElse(Subcommand.ALL)) {
      CommandLine subcommand = new CommandLine(each.options());
      subcommand.getCommandSpec().usageMessage().sortOptions(false).sortSynopsis(false);
      parser.addSubcommand(each.name(), subcommand);
    }
    return parser.setExpandAtFiles(false).registerConverter(Path.class, Main::path);
  }

  private static Path path(String text) {
    try {
      return Command.path(text);
    } catch (RuntimeException refusal) {
      throw new CommandLine.TypeConversionException(refusal.getMessage());
    }
  }

  /** The Java API and other tools have other words for {@code apply} and {@code plan}. */
  private static String suggestion(String word, Set<String> known) {
    return switch (word) {
      case "sync" -> " To sync the tables, run apply.";
      case "--dry-run" -> " To see what apply would do, run plan.";
      default -> Command.didYouMean(word, known);
    };
  }

  private static String complaint(ParameterException e, boolean hasSecrets) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof UnmatchedArgumentException unmatched) {
      String first = unmatched.getUnmatched().stream().findFirst().orElse("").split("=", 2)[0];
      boolean isOption = first.startsWith("-");
      boolean isCommand = !isOption && e.getCommandLine().getParent() == null;
      Set<String> known =
          isOption
              ? e.getCommandLine().getCommandSpec().optionsMap().keySet()
              : e.getCommandLine().getSubcommands().keySet();
      // An option's value is never echoed, and an unknown word only if no argument holds a secret.
      // Either could be part of a password.
      message =
          isOption || isCommand
              ? "There is no "
                  + (isOption ? "option " : "command ")
                  + first
                  + "."
                  + suggestion(first, known)
              : "An argument is left over"
                  + (hasSecrets ? "" : ": " + first)
                  + ". Quote a value that has spaces.";
    }
    return message + "\nSee " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.";
  }
}
