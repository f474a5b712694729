package dev.deltarecords.commands.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ends a command with a message that gives the cause and the remedy. */
final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Outcome outcome;

  private CommandException(Outcome outcome, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.outcome = outcome;
  }

  /** The arguments make no sense, whatever the files and the catalog hold. */
  static CommandException usage(String message) {
    return new CommandException(Outcome.BAD_USAGE, message, null);
  }

  /** The command could not do its work. */
  static CommandException failure(String message) {
    return new CommandException(Outcome.FAILED, message, null);
  }

  /**
   * Runs a library call that checks the user's input, and is documented to refuse it with an {@link
   * IllegalArgumentException} or {@link IllegalStateException}. From any other call, those two mean
   * a bug.
   */
  static <T> T checking(Outcome ifRefused, Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw refusal(ifRefused, e);
    }
  }

  /** Passes on a library's refusal of the user's input, whose message is fit to show. */
  static CommandException refusal(Outcome outcome, RuntimeException refusal) {
    return new CommandException(outcome, String.valueOf(refusal.getMessage()), refusal);
  }

  /** Returns how the command ended. */
  Outcome outcome() {
    return outcome;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
