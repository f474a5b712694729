package dev.deltarecords.commands.internal.console;

/** The ANSI colours in use. Colour only repeats what the words say. */
public enum Colour {
  BOLD("1"),
  BOLD_RED("1;31"),
  RED("31"),
  GREEN("32"),
  YELLOW("33");

  private final String code;

  Colour(String code) {
    this.code = code;
  }

  /** Returns the text in this colour. */
  public String paint(String text) {
    return "\033[" + code + "m" + text + "\033[0m";
  }
}
