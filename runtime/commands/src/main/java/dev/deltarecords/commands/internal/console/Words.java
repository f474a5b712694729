package dev.deltarecords.commands.internal.console;

import dev.deltarecords.engine.internal.Text;
import java.util.List;

/**
 * Words things as the engine's reports do. It is the commands' one tie to the engine's own text.
 */
public final class Words {
  private Words() {}

  /** Returns a number and its noun, in the plural unless it is one. */
  public static String count(long number, String noun) {
    return Text.count(number, noun);
  }

  /** Escapes the characters that would move the cursor or hide text. */
  public static String visible(String text) {
    return Text.visible(text);
  }

  /** Breaks prose into indented lines of a report's width. */
  public static List<String> wrap(String indent, String prose) {
    return Text.wrap(indent, prose);
  }
}
