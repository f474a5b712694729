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
    return HtmlWriter.page(
        title,
        withShared(owner, name, ".css"),
        """
        <noscript>This page needs JavaScript.</noscript>
        %s<script type="application/json" id="data">%s</script>
        """
            .formatted(markup, json),
        withShared(owner, name, ".js"));
  }

  private static String withShared(Class<?> owner, String name, String extension) {
    return HtmlWriter.resource(FlowPage.class, "flow" + extension)
        + "\n"
        + HtmlWriter.resource(owner, name + extension);
  }
}
