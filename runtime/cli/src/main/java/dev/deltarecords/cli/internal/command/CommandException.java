package dev.deltarecords.cli.internal.command;

import static java.util.stream.Collectors.joining;

import dev.deltarecords.engine.StalePlanException;
import dev.deltarecords.engine.port.ReadException;
import dev.deltarecords.lineage.LineageException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Ends a command with a message that gives the cause and the remedy. */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Outcome outcome;

  private CommandException(Outcome outcome, String message) {
    super(message);
    this.outcome = outcome;
  }

  /** The arguments make no sense, whatever the files and the catalog hold. */
  public static CommandException usage(String message) {
    return new CommandException(Outcome.BAD_USAGE, message);
  }

  /** The command could not do its work. */
  public static CommandException failure(String message) {
    return new CommandException(Outcome.FAILED, message);
  }

  /** Words any exception for the user. The libraries' own refusals are fit to show as they are. */
  public static CommandException of(RuntimeException thrown) {
    if (thrown instanceof CommandException worded) {
      return worded;
    }
    boolean refusal =
        thrown instanceof IllegalArgumentException
            || thrown instanceof IllegalStateException
            || thrown instanceof UncheckedIOException
            || thrown instanceof ReadException
            || thrown instanceof StalePlanException
            || thrown instanceof LineageException;
    String message = thrown.getMessage();
    return failure(
        refusal && message != null
            ? message
            : "Unexpected "
                + thrown
                + Stream.of(thrown.getStackTrace())
                    .limit(1)
                    .map(at -> " at " + at)
                    .collect(joining())
                + ". Please report it. If tables were being changed, plan again to see their state.");
  }

  /** Returns how the command ended. */
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
