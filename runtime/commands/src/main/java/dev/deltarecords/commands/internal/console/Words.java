package dev.deltarecords.commands.internal.console;

import dev.deltarecords.engine.internal.Text;
import dev.deltarecords.lineage.internal.drawing.Markup;
import java.util.List;

/** Words and escapes text as the engine's reports and the lineage pictures do. */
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

  /** Escapes text for HTML. */
  public static String inMarkup(String text) {
    return Markup.escape(text);
  }

  /** Returns the width of text, in characters of a fixed-width font. */
  public static int cells(String text) {
    return Markup.cells(text);
  }
}
