package dev.deltarecords.cli.internal.console;

/** A command's way to its user. */
public interface Console {
  /** Prints part of the result, as it is. */
  void result(String text);

  /** Prints a remark that is not part of the result. */
  void note(String message);

  /** Prints what went wrong. */
  void error(String message);

  /** Whether the result may hold colours. */
  default boolean hasColour() {
    return false;
  }

  /** Whether somebody is there to answer {@link #confirm}. */
  boolean canAsk();

  /** Shows a plan's text and a question, and returns whether the answer is yes. */
  boolean confirm(String plan, String question);
}
