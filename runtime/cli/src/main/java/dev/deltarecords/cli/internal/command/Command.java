package dev.deltarecords.cli.internal.command;

import dev.deltarecords.cli.internal.console.Console;

/** One thing that a user can ask for, with its arguments. */
public interface Command {
  /** Does it. An exception ends it as {@link CommandException#of} says. */
  Outcome run(Console console);
}
