package dev.deltarecords.lineage.internal.drawing;

import dev.deltarecords.lineage.internal.io.Json;
import java.util.Map;

/**
 * Writes a page that loads nothing, and that a script builds from data. The script has what {@code
 * flow.js} defines: the data, and a picture of values that flow from table to table.
 */
final class FlowPage {
  private FlowPage() {}

  static String write(
      String title, Class<?> owner, String name, Map<String, ?> data, String markup) {
    // A "<" could end the element that holds the data.
    String json = Json.write(data, 0).replace("<", "\\u003c");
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
        <noscript>This page needs JavaScript.</noscript>
        %s<script type="application/json" id="data">%s</script>
        <script>
        %s</script>
        </body>
        </html>
        """
        .formatted(
            Markup.escape(title),
            withShared(owner, name, ".css"),
            markup,
            json,
            withShared(owner, name, ".js"));
  }

  private static String withShared(Class<?> owner, String name, String extension) {
    return HtmlWriter.resource(FlowPage.class, "flow" + extension)
        + "\n"
        + HtmlWriter.resource(owner, name + extension);
  }
}
