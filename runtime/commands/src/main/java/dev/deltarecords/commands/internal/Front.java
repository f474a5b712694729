package dev.deltarecords.commands.internal;

import dev.deltarecords.commands.internal.console.Console;
import dev.deltarecords.databricks.internal.Secrets;
import dev.deltarecords.engine.StalePlanException;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.lineage.LineageException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The command line or the Maven plugin, as the commands see it: a console, and what its options are
 * called. It keeps the secrets among the arguments out of everything that is shown.
 */
public final class Front {
  /** The options that messages tell the user to give. */
  public enum Option {
    YES,
    FORCE,
    JOBS,
    /** Ends in what separates it from its value, since the column follows. */
    ALLOW_IMPACT,
    /** The table or column that {@code impact} is asked about. */
    SUBJECT,
    TAG,
    CLASS_PATH,
    /** The folder of plans for {@code lineage}. */
    DIR,
    DEBUG
  }

  /**
   * How a command ended.
   *
   * @param error what stopped it, for the front to show; empty if it ran to its end
   */
  public record Result(Outcome outcome, Optional<String> error) {}

  private final Console console;
  private final Function<Option, String> optionNames;
  private final Secrets secrets;
  private final boolean debug;

  /**
   * Describes a front.
   *
   * @param optionNames how a user writes each option, such as {@code --yes}
   * @param arguments those that may hold a secret
   * @param debug whether an error comes with its stack trace
   */
  public Front(
      Console console,
      Function<Option, String> optionNames,
      List<String> arguments,
      Map<String, String> environment,
      boolean debug) {
    this(console, optionNames, Secrets.in(arguments, environment), debug);
  }

  private Front(
      Console console, Function<Option, String> optionNames, Secrets secrets, boolean debug) {
    this.console = console;
    this.optionNames = optionNames;
    this.secrets = secrets;
    this.debug = debug;
  }

  /** Builds a command and runs it. Whatever either step throws is in the result. */
  public Result run(Supplier<Command> command) {
    try {
      return new Result(command.get().run(this), Optional.empty());
    } catch (CommandException e) {
      return stopped(e.outcome(), e.getMessage(), e);
    } catch (ReadException
        | StalePlanException
        | LineageException
        | UncheckedIOException
        | InvalidPathException e) {
      return stopped(Outcome.FAILED, String.valueOf(e.getMessage()), e);
    } catch (OutOfMemoryError e) {
      return stopped(
          Outcome.FAILED,
          "The work does not fit within the limit of "
              + UserFiles.heap()
              + " that Java has. Give it more with -Xmx. If tables were being changed, plan again to see their state.",
          e);
    } catch (RuntimeException | AssertionError | LinkageError e) {
      return stopped(
          Outcome.INTERNAL_ERROR,
          "Delta Records met an internal error, which is not your mistake: "
              + e
              + "\nIf tables were being changed, plan again to see their state. Please report it"
              + (debug ? "." : ", with the stack trace that " + nameOf(Option.DEBUG) + " prints."),
          e);
    }
  }

  private Result stopped(Outcome outcome, String message, Throwable thrown) {
    StringWriter text = new StringWriter().append(message);
    if (debug) {
      thrown.printStackTrace(new PrintWriter(text.append('\n')));
    }
    return new Result(outcome, Optional.of(secrets.hide(text.toString().stripTrailing())));
  }

  /** Returns a view of the console that shows no secret. */
  public Console console() {
    return new RedactingConsole(console, secrets::hideInResult, secrets::hide);
  }

  /** Whether the arguments or the environment hold a secret. */
  public boolean hasSecrets() {
    return !secrets.isEmpty();
  }

  /** Returns a message without secrets, for a command that prints it as part of its result. */
  String hide(String message) {
    return secrets.hide(message);
  }

  String nameOf(Option option) {
    return optionNames.apply(option);
  }

  Front withConsole(UnaryOperator<Console> change) {
    return new Front(change.apply(console), optionNames, secrets, debug);
  }
}
