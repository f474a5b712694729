package dev.deltarecords.lineage.internal.drawing;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Panels of rows, with arrows from row to row. All text is plain; the writers escape it. Arrows may
 * form cycles.
 *
 * @param title the heading
 * @param captions lines under the heading
 * @param legend what the colours mean
 * @param panels the panels; an {@link Anchor} refers to one by its position here
 * @param edges the arrows
 */
public record Drawing(
    String title,
    List<String> captions,
    List<Swatch> legend,
    List<Panel> panels,
    List<Edge> edges) {
  /** Copies the lists, and checks that each arrow joins rows that exist. */
  public Drawing {
    captions = List.copyOf(captions);
    legend = List.copyOf(legend);
    panels = List.copyOf(panels);
    edges = List.copyOf(edges);
    for (Edge edge : edges) {
      for (Anchor end : List.of(edge.from(), edge.to())) {
        Objects.checkIndex(end.row(), panels.get(end.panel()).rows().size());
      }
    }
  }

  /** Returns the SVG document, which can also stand inside an HTML page. */
  public String toSvg() {
    return SvgWriter.write(this);
  }

  /**
   * Returns a page that loads nothing and draws in the browser, for a picture that opens and
   * closes.
   *
   * @param name names the page's script and style sheet, which are resources beside {@code owner}
   * @param data maps, lists and scalars for the script
   */
  public static String page(String title, Class<?> owner, String name, Map<String, ?> data) {
    return FlowPage.write(title, owner, name, data, "");
  }

  /** A word on a colour, given as {@code #rrggbb}. */
  public record Swatch(String label, String colour) {}

  /** A box with a heading, a smaller line above that, and rows. */
  public record Panel(
      String title, String subtitle, String colour, Placement placement, List<Row> rows) {
    /** Copies the rows. */
    public Panel {
      rows = List.copyOf(rows);
    }
  }

  /** Where a panel stands, from left to right. */
  public enum Placement {
    /** In the first column. */
    FIRST,
    /** To the right of the panels that feed it. */
    BY_EDGES,
    /** In a last column, to the right of all others. */
    LAST
  }

  /**
   * A line of a panel. Text that is too long is shortened, so the tooltip should have it all.
   *
   * @param label the main text
   * @param aside quiet text at the right end, or nothing
   * @param detail quiet text on a second line, or nothing
   * @param badge a coloured word before the label
   * @param tooltip shown on hover; it may have several lines
   */
  public record Row(
      String label, String aside, String detail, @Nullable Swatch badge, String tooltip) {}

  /** A row, by the positions of its panel and of itself. */
  public record Anchor(int panel, int row) {
    String id() {
      return "p" + panel + "r" + row;
    }
  }

  /** An arrow. */
  public record Edge(Anchor from, Anchor to, String colour) {}
}
