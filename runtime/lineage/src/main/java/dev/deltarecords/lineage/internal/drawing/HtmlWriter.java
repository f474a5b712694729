package dev.deltarecords.lineage.internal.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Writes a drawing as one page that loads nothing, in which a click on a row lights its path. */
public final class HtmlWriter {
  private static final String STYLE = resource(HtmlWriter.class, "page.css");
  private static final String SCRIPT = resource(HtmlWriter.class, "page.js");

  private HtmlWriter() {}

  /** Returns the page, with JSON in a section that starts collapsed. */
  public static String write(Drawing drawing, String title, String json) {
    return page(
        title,
        STYLE,
        """
        <h1>%s</h1>
        <p>Click a column to light up its path.
        <label><input type="checkbox" id="fit"> Fit to width</label></p>
        <main>
        %s</main>
        <details><summary>Result as JSON</summary><pre>%s</pre></details>
        <aside id="selection" aria-live="polite"></aside>
        """
            .formatted(Markup.escape(title), SvgWriter.write(drawing), Markup.escape(json)),
        SCRIPT);
  }

  /** Returns a page whose policy forbids it to load anything. Only the title is escaped. */
  static String page(String title, String style, String body, String script) {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        %s<script>
        %s</script>
        </body>
        </html>
        """
        .formatted(Markup.escape(title), style, body, script);
  }

  static String resource(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      // A checkout on Windows may have changed the line ends.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
