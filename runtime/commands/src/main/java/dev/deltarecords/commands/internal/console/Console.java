package dev.deltarecords.commands.internal.console;

import java.util.Optional;
import java.util.function.BiPredicate;

/** Where a command prints, and asks its user. */
public interface Console {
  /**
   * A user who can be asked.
   *
   * @param hasColour whether the plan that is shown may hold colours
   * @param confirm shows a plan and a question, and says whether the answer is yes
   */
  record Prompt(boolean hasColour, BiPredicate<String, String> confirm) {}

  /** Returns the console on this process's standard streams. */
  static Console standard() {
    return StreamConsole.ofProcess(System.out, Optional.empty());
  }

  /** Prints part of the result, as it is. */
  void result(String text);

  /** Prints a remark that is not part of the result. */
  void note(String message);

  /** Prints what went wrong. */
  void error(String message);

  /** Whether the result may hold colours. */
  boolean hasColour();

  /** Returns the way to ask the user; empty if nobody is there to answer. */
  Optional<Prompt> prompt();
}
