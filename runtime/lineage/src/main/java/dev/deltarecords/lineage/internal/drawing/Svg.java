package dev.deltarecords.lineage.internal.drawing;

import java.util.Locale;
import java.util.Map;

/** Writes an SVG document that needs no style sheet, font or script. Every picture uses it. */
public final class Svg {
  private final StringBuilder body = new StringBuilder();

  /**
   * Adds markup. Its arguments are not escaped, as those of {@link #text} and {@link #title} are.
   */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  public void add(String format, Object... arguments) {
    body.append(String.format(Locale.ROOT, format, arguments));
  }

  /** Adds a line of any text, unless it is empty. {@code attributes} is markup. */
  public void text(int x, int y, String attributes, String colour, String text) {
    if (!text.isEmpty()) {
      add(
          "<text x=\"%d\" y=\"%d\" %s fill=\"%s\">%s</text>\n",
          x, y, attributes, colour, Markup.escape(text));
    }
  }

  /** Adds any text as the tooltip of the group that was just opened. */
  public void title(String text) {
    add("<title>%s</title>", Markup.escape(text));
  }

  /** Returns the document, which can also stand inside an HTML page. */
  public String document(int width, int height, String background) {
    return String.format(
        Locale.ROOT,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\""
            + " font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace\">\n"
            + "<rect width=\"%1$d\" height=\"%2$d\" fill=\"%3$s\"/>\n%4$s</svg>\n",
        width,
        height,
        background,
        body);
  }

  /**
   * Returns a page like {@link Drawing#page}, whose script also finds a document in the template
   * {@code picture}. The browser lays that out only when the script shows it.
   */
  public static String page(
      String title, Class<?> owner, String name, Map<String, ?> data, String document) {
    return FlowPage.write(
        title, owner, name, data, "<template id=\"picture\">" + document + "</template>\n");
  }
}
